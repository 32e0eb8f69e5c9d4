; aes-128 on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
.cipher aes-128
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255
    li r5, 32                    | li r6, -96                   | ld r7, iv                    | ld r8, iv+4
    ld r9, iv+8                  | ld r10, iv+12                | xor r11, 0, 0                | nop
loop_3:
    ld r12, message(r11)         | ld r13, message+4(r11)       | ld r14, message+8(r11)       | ld r15, message+12(r11)
    xor r7, r12, r7              | xor r8, r13, r8              | xor r9, r14, r9              | xor r10, r15, r10
    ld r12, round_keys           | ld r13, round_keys+4         | ld r14, round_keys+8         | ld r15, round_keys+12
    ld r16, round_keys+16        | ld r17, round_keys+20        | ld r18, round_keys+24        | ld r19, round_keys+28
    xor-sbox r20, r7, r12, t0.0  | xor-sbox r21, r9, r14, t1.1  | xor-sbox r22, r7, r12, t2.2  | xor-sbox r23, r9, r14, t3.3
    xor r16, r16, r20            | xor r17, r17, r21            | xor r18, r18, r22            | xor r19, r19, r23
    xor-sbox r20, r10, r15, t0.0 | xor-sbox r21, r8, r13, t1.1  | xor-sbox r22, r10, r15, t2.2 | xor-sbox r23, r8, r13, t3.3
    xor r16, r16, r21            | xor r17, r17, r22            | xor r18, r18, r23            | xor r19, r19, r20
    xor-sbox r7, r9, r14, t0.0   | xor-sbox r9, r7, r12, t1.1   | xor-sbox r12, r9, r14, t2.2  | xor-sbox r14, r7, r12, t3.3
    xor r7, r16, r12             | xor r9, r17, r14             | xor r12, r18, r7             | xor r14, r19, r9
    xor-sbox r8, r8, r13, t0.0   | xor-sbox r10, r10, r15, t1.1 | xor-sbox r13, r8, r13, t2.2  | xor-sbox r15, r10, r15, t3.3
    xor r7, r7, r15              | xor r8, r9, r8               | xor r9, r12, r10             | xor r10, r14, r13
    xor r12, r6, 0               | nop                          | nop                          | nop
rounds_16:
    .rounds 2 bound 17
    sbox r13, r7, t0.0           | sbox r14, r10, t1.1          | sbox r15, r9, t2.2           | ld r16, round_keys+128(r12)
    sbox r15, r9, t0.0           | ld r16, round_keys+136(r12)  | xor r17, r16, r15            | sbox r18, r8, t3.3
    xor r14, r16, r18            | sbox r15, r7, t1.1           | sbox r16, r8, t2.2           | xor r18, r15, r14
    xor r14, r18, r14            | xor r15, r15, r16            | sbox r16, r7, t2.2           | sbox r18, r9, t3.3
    xor-sbox r7, r16, r14, t0.0  | xor r15, r18, r15            | sbox r18, r10, t2.2          | sbox r19, r7, t3.3
    sbox r18, r10, t0.0          | sbox r19, r8, t1.1           | xor r20, r18, r19            | xor-sbox r21, r16, r14, t3.3
    sbox r8, r8, t0.0            | sbox r9, r9, t1.1            | ld r10, round_keys+140(r12)  | sbox r22, r10, t3.3
    ld r8, round_keys+132(r12)   | xor r13, r13, r19            | xor r19, r8, r20             | ld r20, round_keys+156(r12)
    xor r8, r8, r19              | ld r19, round_keys+148(r12)  | xor-sbox r23, r16, r14, t2.2 | ld r24, round_keys+152(r12)
    xor-sbox r13, r9, r8, t0.0   | xor-sbox r17, r9, r8, t1.1   | xor-sbox r25, r9, r8, t2.2   | xor r26, r17, r13
    ld r8, round_keys+144(r12)   | xor-sbox r9, r16, r14, t1.1  | xor r14, r17, r23            | xor-sbox r16, r9, r8, t3.3
    xor r8, r10, r18             | xor r10, r8, r14             | xor-sbox r14, r22, r26, t2.2 | xor r17, r20, r25
    xor-sbox r7, r22, r26, t0.0  | xor r14, r14, r7             | xor-sbox r18, r15, r8, t2.2  | xor-sbox r20, r15, r8, t3.3
    xor-sbox r10, r15, r8, t0.0  | xor r14, r20, r10            | xor r16, r16, r14            | xor r17, r21, r17
    xor r9, r9, r18              | xor-sbox r13, r22, r26, t1.1 | xor r18, r19, r13            | xor-sbox r19, r22, r26, t3.3
    xor r8, r19, r18             | xor-sbox r13, r15, r8, t1.1  | xor r15, r13, r17            | xor r16, r24, r16
    xor r7, r7, r14              | xor r8, r9, r8               | xor r9, r13, r16             | xor r10, r10, r15
    add r12, r12, r5             | bne r12, 0, rounds_16        | nop                          | nop
    ld r12, round_keys+168       | ld r13, round_keys+160       | sbox r14, r7, t2.0           | ld r15, round_keys+164
    ld r14, round_keys+172       | and r16, r14, r4             | sbox r17, r8, t2.0           | sbox r18, r8, t3.1
    and r13, r17, r4             | xor r16, r13, r16            | sbox r17, r9, t2.0           | sbox r19, r9, t3.1
    and r17, r17, r4             | and r18, r18, r3             | sbox r20, r10, t2.0          | sbox r21, r10, t3.1
    sbox r13, r9, t0.2           | and r15, r20, r4             | xor r20, r15, r13            | sbox r22, r7, t3.1
    sbox r12, r10, t0.2          | and r17, r19, r3             | xor r19, r12, r17            | and r21, r21, r3
    sbox r14, r7, t0.2           | xor r15, r14, r15            | and r16, r22, r3             | xor r18, r16, r18
    sbox r10, r8, t0.2           | sbox r13, r10, t1.3          | and r17, r13, r2             | xor r20, r20, r17
    and r7, r12, r2              | sbox r12, r7, t1.3           | and r14, r14, r2             | xor r19, r19, r21
    and r8, r10, r2              | sbox r10, r8, t1.3           | xor r15, r15, r16            | xor r16, r18, r17
    xor r7, r20, r7              | sbox r9, r9, t1.3            | and r12, r13, r1             | and r13, r12, r1
    xor r8, r19, r14             | and r9, r10, r1              | xor r10, r15, r8             | and r14, r9, r1
    add r11, r11, 16             | xor r7, r16, r12             | xor r8, r7, r13              | xor r9, r8, r9
    xor r10, r10, r14            | st r7, message-16(r11)       | st r8, message-12(r11)       | st r9, message-8(r11)
    st r10, message-4(r11)       | bne r11, r0, loop_3          | nop                          | nop
    st r7, iv                    | st r8, iv+4                  | st r9, iv+8                  | st r10, iv+12
