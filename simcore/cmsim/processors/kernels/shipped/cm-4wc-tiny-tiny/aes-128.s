; aes-128 on cm-4wc-tiny-tiny, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ff000000    | ld r2, constant_ff0000      | ld r3, constant_ff00        | li r4, 255
    li r5, 32                   | li r6, -96                  | ld r7, iv                   | ld r8, iv+4
    ld r9, iv+8                 | ld r10, iv+12               | xor r11, 0, 0               | nop
loop_3:
    ld r12, message(r11)        | ld r13, message+4(r11)      | ld r14, message+8(r11)      | ld r15, message+12(r11)
    ld r16, round_keys          | ld r17, round_keys+4        | ld r18, round_keys+8        | ld r19, round_keys+12
    xor-xor r7, r12, r7, r16    | xor-xor r8, r13, r8, r17    | xor-xor r9, r14, r9, r18    | xor-xor r10, r15, r10, r19
    ld r12, round_keys+16       | ld r13, round_keys+20       | ld r14, round_keys+24       | ld r15, round_keys+28
    sbox r16, r7, t0.0          | sbox r17, r9, t1.1          | sbox r18, r7, t2.2          | sbox r19, r9, t3.3
    sbox r20, r10, t0.0         | sbox r21, r8, t1.1          | sbox r22, r10, t2.2         | sbox r23, r8, t3.3
    xor-xor r12, r12, r16, r21  | xor-xor r13, r13, r17, r22  | xor-xor r14, r14, r18, r23  | xor-xor r15, r15, r19, r20
    sbox r7, r9, t0.0           | sbox r9, r7, t1.1           | sbox r16, r9, t2.2          | sbox r17, r7, t3.3
    sbox r8, r8, t0.0           | sbox r10, r10, t1.1         | sbox r18, r8, t2.2          | sbox r19, r10, t3.3
    xor-xor r7, r12, r16, r19   | xor-xor r8, r13, r17, r8    | xor-xor r9, r14, r7, r10    | xor-xor r10, r15, r9, r18
    xor r12, r6, 0              | nop                         | nop                         | nop
rounds_14:
    .rounds 2 bound 14
    ld r13, round_keys+132(r12) | sbox r14, r7, t1.1          | sbox r15, r10, t2.2         | sbox r16, r7, t3.3
    sbox r17, r8, t0.0          | sbox r18, r9, t1.1          | sbox r19, r8, t2.2          | sbox r20, r9, t3.3
    sbox r8, r7, t0.0           | sbox r21, r8, t1.1          | sbox r22, r9, t2.2          | sbox r23, r8, t3.3
    ld r8, round_keys+128(r12)  | xor-xor r21, r21, r22, r8   | ld r22, round_keys+156(r12) | sbox r24, r10, t3.3
    ld r8, round_keys+140(r12)  | sbox r14, r10, t1.1         | xor-xor r19, r8, r24, r21   | xor-xor r20, r20, r19, r14
    sbox r9, r9, t0.0           | xor-xor r15, r15, r17, r18  | sbox r17, r19, t2.2         | ld r18, round_keys+152(r12)
    sbox r13, r19, t0.0         | xor-xor r15, r13, r16, r15  | ld r16, round_keys+144(r12) | ld r21, round_keys+148(r12)
    sbox r9, r10, t0.0          | ld r10, round_keys+136(r12) | xor-xor r14, r23, r9, r14   | sbox r23, r15, t3.3
    xor-xor r7, r8, r20, r9     | xor-xor r8, r18, r23, r17   | sbox r9, r7, t2.2           | sbox r17, r19, t3.3
    xor-xor r9, r10, r14, r9    | sbox r10, r7, t1.1          | sbox r14, r15, t2.2         | sbox r18, r7, t3.3
    sbox r20, r9, t0.0          | sbox r23, r9, t1.1          | sbox r24, r7, t2.2          | sbox r25, r9, t3.3
    sbox r7, r7, t0.0           | sbox r9, r15, t1.1          | sbox r14, r9, t2.2          | xor-xor r22, r22, r25, r14
    sbox r9, r15, t0.0          | sbox r15, r19, t1.1         | xor-xor r16, r16, r9, r18   | xor-xor r17, r21, r23, r17
    xor-xor r7, r13, r14, r16   | xor-xor r8, r24, r17, r9    | xor-xor r9, r20, r8, r10    | xor-xor r10, r7, r22, r15
    add r12, r12, r5            | bne r12, 0, rounds_14       | nop                         | nop
    ld r12, round_keys+160      | ld r13, round_keys+164      | ld r14, round_keys+168      | ld r15, round_keys+172
    sbox r16, r9, t0.2          | sbox r17, r10, t1.3         | sbox r18, r7, t2.0          | sbox r19, r8, t3.1
    sbox r12, r10, t0.2         | and-xor r18, r18, r4, r12   | sbox r20, r8, t2.0          | sbox r21, r9, t3.1
    and-xor r13, r20, r4, r13   | and-xor r18, r19, r3, r18   | sbox r19, r9, t2.0          | sbox r20, r10, t3.1
    and-xor r10, r19, r4, r14   | and-xor r13, r21, r3, r13   | sbox r14, r10, t2.0         | sbox r19, r7, t3.1
    sbox r10, r7, t0.2          | and-xor r14, r14, r4, r15   | and-xor r15, r20, r3, r10   | and-xor r16, r16, r2, r18
    sbox r7, r8, t0.2           | sbox r12, r7, t1.3          | and-xor r13, r19, r3, r14   | and-xor r14, r12, r2, r13
    and-xor r7, r10, r2, r15    | sbox r8, r8, t1.3           | add r11, r11, 16            | and-xor r10, r7, r2, r13
    and-xor r8, r12, r1, r14    | sbox r12, r9, t1.3          | and-xor r7, r17, r1, r16    | and-xor r9, r8, r1, r7
    and-xor r10, r12, r1, r10   | st r7, message-16(r11)      | st r8, message-12(r11)      | st r9, message-8(r11)
    st r10, message-4(r11)      | bne r11, r0, loop_3         | nop                         | nop
    st r7, iv                   | st r8, iv+4                 | st r9, iv+8                 | st r10, iv+12
