; 3des on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
.cipher 3des
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, -128                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0                | nop                          | nop
    nop                          | nop                          | nop                          | nop
loop_4:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, r1, 0               | nop
    xor r8, r12, r9              | xor-ror r9, r11, r8, 4       | nop                          | nop
    xor-and r11, r9, r8, r7      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 12      | nop                          | nop
    xor-and r11, r9, r8, r6      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 18      | nop                          | nop
    xor-and r11, r9, r8, r5      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 6       | nop                          | nop
    xor-and r11, r9, r8, r4      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 25      | nop                          | nop
    xor-and r11, r9, r8, r3      | nop                          | nop                          | nop
    xor-rol r8, r9, r11, 2       | xor-rol r9, r8, r11, 1       | nop                          | nop
    nop                          | nop                          | nop                          | nop
rounds_17:
    .rounds 1 bound 6
    ld r11, round_keys+132(r13)  | ror-and r12, r9, 4, r2       | ld r14, round_keys+128(r13)  | nop
    xor-sbox r15, r12, r11, t0.0 | xor r16, r12, r11            | add r13, r13, 8              | and-xor r17, r9, r2, r14
    and r8, r9, r2               | sbox-xor r11, r16, r15, t1.1 | sbox-xor r12, r17, r8, t2.2  | xor-sbox r15, r12, r11, t3.3
    xor-sbox r8, r8, r14, t0.0   | sbox-xor r11, r17, r11, t1.1 | sbox-xor r12, r16, r15, t2.2 | sbox-xor r14, r17, r12, t3.3
    xor r9, r8, r11              | nop                          | xor r8, r9, 0                | nop
    xor-xor r9, r12, r14, r9     | nop                          | bne r13, 0, rounds_17        | nop
    xor r8, r1, 0                | xor r11, r8, 0               | nop                          | nop
    xor r9, r9, 0                | nop                          | nop                          | nop
    nop                          | nop                          | nop                          | nop
rounds_26:
    .rounds 1 bound 6
    ld r12, round_keys+260(r8)   | ror-and r13, r11, 4, r2      | ld r14, round_keys+256(r8)   | nop
    xor-sbox r15, r13, r12, t0.0 | xor r16, r13, r12            | add r8, r8, 8                | and-xor r17, r11, r2, r14
    and r9, r11, r2              | sbox-xor r12, r16, r15, t1.1 | sbox-xor r13, r17, r9, t2.2  | xor-sbox r15, r13, r12, t3.3
    xor-sbox r9, r9, r14, t0.0   | sbox-xor r12, r17, r12, t1.1 | sbox-xor r13, r16, r15, t2.2 | sbox-xor r14, r17, r13, t3.3
    xor r11, r9, r12             | nop                          | xor r9, r11, 0               | nop
    xor-xor r11, r13, r14, r11   | nop                          | bne r8, 0, rounds_26         | nop
    xor r8, r1, 0                | xor r9, r9, 0                | nop                          | nop
    xor r11, r11, 0              | nop                          | nop                          | nop
    nop                          | nop                          | nop                          | nop
rounds_35:
    .rounds 1 bound 6
    ld r12, round_keys+388(r8)   | ror-and r13, r9, 4, r2       | ld r14, round_keys+384(r8)   | nop
    xor-sbox r15, r13, r12, t0.0 | xor r16, r13, r12            | add r8, r8, 8                | and-xor r17, r9, r2, r14
    and r11, r9, r2              | sbox-xor r12, r16, r15, t1.1 | sbox-xor r13, r17, r11, t2.2 | xor-sbox r15, r13, r12, t3.3
    xor-sbox r11, r11, r14, t0.0 | sbox-xor r12, r17, r12, t1.1 | sbox-xor r13, r16, r15, t2.2 | sbox-xor r14, r17, r13, t3.3
    xor r9, r11, r12             | nop                          | xor r11, r9, 0               | nop
    xor-xor r9, r13, r14, r9     | nop                          | bne r8, 0, rounds_35         | nop
    add r10, r10, 8              | ror r8, r11, 1               | nop                          | nop
    ror r9, r9, 2                | nop                          | nop                          | nop
    xor-and r11, r9, r8, r3      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 7       | nop                          | nop
    xor-and r11, r9, r8, r4      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 26      | nop                          | nop
    xor-and r11, r9, r8, r5      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 14      | nop                          | nop
    xor-and r11, r9, r8, r6      | nop                          | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 20      | nop                          | nop
    xor-and r11, r9, r8, r7      | nop                          | nop                          | nop
    xor r9, r8, r11              | xor-rol r8, r9, r11, 4       | nop                          | nop
    st r8, message-8(r10)        | st r9, message-4(r10)        | bne r10, r0, loop_4          | nop
    st r8, iv                    | st r9, iv+4                  | nop                          | nop
