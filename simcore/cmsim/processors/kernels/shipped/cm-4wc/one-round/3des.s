; 3des on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    li r1, -120                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0                | nop                          | nop
loop_3:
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
rounds_15:
    .rounds 1 bound 5
    ld r11, round_keys+120(r13)  | ld r12, round_keys+124(r13)  | and r14, r9, r2              | ror-and r15, r9, 4, r2
    xor-sbox r11, r15, r12, t0.0 | xor-sbox r14, r15, r12, t1.1 | xor r16, r14, r11            | xor-sbox r17, r15, r12, t3.3
    xor-xor r8, r8, r17, r14     | sbox-xor r11, r16, r11, t1.1 | xor-sbox r12, r15, r12, t2.2 | sbox r14, r16, t3.3
    sbox-xor r8, r16, r11, t0.0  | xor r11, r14, r8             | sbox-xor r12, r16, r12, t2.2 | nop
    add r13, r13, 8              | xor-xor r9, r8, r11, r12     | xor r8, r9, 0                | bne r13, 0, rounds_15
    xor r8, r1, 0                | xor r9, r8, 0                | xor r11, r9, 0               | nop
rounds_21:
    .rounds 1 bound 5
    ld r12, round_keys+248(r8)   | ld r13, round_keys+252(r8)   | and r14, r9, r2              | ror-and r15, r9, 4, r2
    xor-sbox r12, r15, r13, t0.0 | xor-sbox r14, r15, r13, t1.1 | xor r16, r14, r12            | xor-sbox r17, r15, r13, t3.3
    xor-xor r11, r11, r17, r14   | sbox-xor r12, r16, r12, t1.1 | xor-sbox r13, r15, r13, t2.2 | sbox r14, r16, t3.3
    sbox-xor r11, r16, r12, t0.0 | xor r12, r14, r11            | sbox-xor r13, r16, r13, t2.2 | nop
    add r8, r8, 8                | xor-xor r9, r11, r12, r13    | xor r11, r9, 0               | bne r8, 0, rounds_21
    xor r8, r1, 0                | xor r9, r11, 0               | xor r11, r9, 0               | nop
rounds_27:
    .rounds 1 bound 5
    ld r12, round_keys+376(r8)   | ld r13, round_keys+380(r8)   | and r14, r9, r2              | ror-and r15, r9, 4, r2
    xor-sbox r12, r15, r13, t0.0 | xor-sbox r14, r15, r13, t1.1 | xor r16, r14, r12            | xor-sbox r17, r15, r13, t3.3
    xor-xor r11, r11, r17, r14   | sbox-xor r12, r16, r12, t1.1 | xor-sbox r13, r15, r13, t2.2 | sbox r14, r16, t3.3
    sbox-xor r11, r16, r12, t0.0 | xor r12, r14, r11            | sbox-xor r13, r16, r13, t2.2 | nop
    add r8, r8, 8                | xor-xor r9, r11, r12, r13    | xor r11, r9, 0               | bne r8, 0, rounds_27
    add r10, r10, 8              | ror r8, r11, 1               | ror r9, r9, 2                | nop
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
    st r8, message-8(r10)        | st r9, message-4(r10)        | bne r10, r0, loop_3          | nop
    st r8, iv                    | st r9, iv+4                  | nop                          | nop
