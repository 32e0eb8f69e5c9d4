; aes-128 on cm-4wc-short-tiny, scheduled by the super optimizer; `make kernels` rewrites it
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
    xor r7, r7, r12              | xor r8, r8, r13              | xor r9, r9, r14              | xor r10, r10, r15
    ld r12, round_keys+16        | ld r13, round_keys+20        | ld r14, round_keys+24        | ld r15, round_keys+28
    sbox-xor r12, r7, r12, t0.0  | sbox-xor r13, r9, r13, t1.1  | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r9, r15, t3.3
    sbox-xor r12, r10, r15, t0.0 | sbox-xor r13, r8, r12, t1.1  | sbox-xor r14, r10, r13, t2.2 | sbox-xor r15, r8, r14, t3.3
    sbox-xor r7, r9, r15, t0.0   | sbox-xor r9, r7, r12, t1.1   | sbox-xor r12, r9, r13, t2.2  | sbox-xor r13, r7, r14, t3.3
    sbox-xor r7, r8, r13, t0.0   | sbox-xor r8, r10, r7, t1.1   | sbox-xor r9, r8, r9, t2.2    | sbox-xor r10, r10, r12, t3.3
    xor r12, r6, 0               | nop                          | nop                          | nop
rounds_13:
    .rounds 2 bound 10
    ld r13, round_keys+132(r12)  | ld r14, round_keys+136(r12)  | ld r15, round_keys+140(r12)  | ld r16, round_keys+144(r12)
    sbox-xor r13, r9, r15, t0.0  | sbox-xor r14, r9, r14, t1.1  | ld r15, round_keys+128(r12)  | sbox-xor r17, r10, r13, t3.3
    sbox-xor r14, r10, r15, t0.0 | ld r15, round_keys+152(r12)  | sbox-xor r18, r10, r14, t2.2 | ld r19, round_keys+156(r12)
    ld r13, round_keys+148(r12)  | sbox-xor r14, r7, r14, t1.1  | sbox-xor r18, r7, r13, t2.2  | sbox-xor r20, r7, r18, t3.3
    sbox-xor r8, r8, r20, t0.0   | sbox-xor r14, r8, r17, t1.1  | sbox-xor r17, r8, r14, t2.2  | sbox-xor r18, r8, r18, t3.3
    sbox-xor r10, r8, r15, t0.0  | sbox-xor r15, r10, r18, t1.1 | sbox-xor r16, r8, r16, t2.2  | sbox-xor r17, r9, r17, t3.3
    sbox-xor r10, r15, r19, t0.0 | sbox-xor r13, r8, r13, t1.1  | sbox-xor r16, r17, r10, t2.2 | sbox-xor r18, r15, r16, t3.3
    sbox-xor r7, r7, r14, t0.0   | sbox-xor r8, r15, r16, t1.1  | sbox-xor r10, r15, r13, t2.2 | sbox-xor r13, r8, r10, t3.3
    sbox-xor r7, r17, r18, t0.0  | sbox-xor r9, r17, r13, t1.1  | sbox-xor r10, r9, r7, t2.2   | sbox-xor r13, r17, r10, t3.3
    sbox-xor r7, r10, r13, t0.0  | sbox-xor r10, r10, r7, t1.1  | sbox-xor r9, r10, r9, t2.2   | sbox-xor r8, r10, r8, t3.3
    add r12, r12, r5             | bne r12, 0, rounds_13        | nop                          | nop
    ld r12, round_keys+160       | ld r13, round_keys+164       | ld r14, round_keys+168       | ld r15, round_keys+172
    sbox-and r16, r8, r2, t0.2   | sbox-and r17, r9, r1, t1.3   | sbox-and r18, r10, r4, t2.0  | sbox-and r19, r7, r3, t3.1
    sbox-and r12, r9, r2, t0.2   | xor r18, r12, r18            | sbox-and r20, r7, r4, t2.0   | sbox-and r21, r8, r3, t3.1
    xor r13, r13, r20            | xor r18, r18, r19            | sbox-and r19, r8, r4, t2.0   | sbox-and r20, r9, r3, t3.1
    xor r9, r14, r19             | xor r13, r13, r21            | sbox-and r14, r9, r4, t2.0   | sbox-and r19, r10, r3, t3.1
    sbox-and r9, r10, r2, t0.2   | xor r14, r15, r14            | xor r15, r9, r20             | xor r16, r18, r16
    sbox-and r10, r7, r2, t0.2   | sbox-and r12, r10, r1, t1.3  | xor r13, r14, r19            | xor r14, r13, r12
    xor r7, r15, r9              | sbox-and r9, r7, r1, t1.3    | add r11, r11, 16             | xor r10, r13, r10
    xor r8, r14, r12             | sbox-and r12, r8, r1, t1.3   | xor r7, r16, r17             | xor r9, r7, r9
    xor r10, r10, r12            | st r7, message-16(r11)       | st r8, message-12(r11)       | st r9, message-8(r11)
    st r10, message-4(r11)       | bne r11, r0, loop_3          | nop                          | nop
    st r7, iv                    | st r8, iv+4                  | st r9, iv+8                  | st r10, iv+12
