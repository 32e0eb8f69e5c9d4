; 3des on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    li r1, -120                  | ld r2, constant_3f3f3f3f
    ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0
loop_5:
    ld r11, message(r10)         | ld r12, message+4(r10)
    xor r8, r12, r9              | xor-ror r9, r11, r8, 4
    xor-and r11, r9, r8, r7      | xor r12, r1, 0
    xor r8, r8, r11              | xor-ror r9, r9, r11, 12
    xor-and r11, r9, r8, r6      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 18
    xor-and r11, r9, r8, r5      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 6
    xor-and r11, r9, r8, r4      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 25
    xor-and r11, r9, r8, r3      | nop
    xor-rol r8, r9, r11, 2       | xor-rol r9, r8, r11, 1
rounds_17:
    .rounds 1 bound 7
    ld r11, round_keys+120(r12)  | ld r13, round_keys+124(r12)
    and-xor r11, r9, r2, r11     | ror-and r14, r9, 4, r2
    sbox r15, r11, t1.1          | xor-sbox r16, r14, r13, t3.3
    xor-sbox r8, r14, r13, t0.0  | sbox-xor r17, r11, r8, t3.3
    xor-sbox r13, r14, r13, t1.1 | xor-sbox r14, r14, r13, t2.2
    sbox r8, r11, t2.2           | xor-xor r13, r8, r13, r15
    sbox-xor r8, r11, r16, t0.0  | xor-xor r11, r8, r17, r13
    xor-xor r9, r14, r11, r8     | xor r8, r9, 0
    add r12, r12, 8              | bne r12, 0, rounds_17
    xor r8, r1, 0                | xor r11, r8, 0
    xor r9, r9, 0                | nop
rounds_28:
    .rounds 1 bound 7
    ld r12, round_keys+248(r8)   | ld r13, round_keys+252(r8)
    and-xor r12, r11, r2, r12    | ror-and r14, r11, 4, r2
    sbox r15, r12, t1.1          | xor-sbox r16, r14, r13, t3.3
    xor-sbox r9, r14, r13, t0.0  | sbox-xor r17, r12, r9, t3.3
    xor-sbox r13, r14, r13, t1.1 | xor-sbox r14, r14, r13, t2.2
    sbox r9, r12, t2.2           | xor-xor r13, r9, r13, r15
    sbox-xor r9, r12, r16, t0.0  | xor-xor r12, r9, r17, r13
    xor-xor r11, r14, r12, r9    | xor r9, r11, 0
    add r8, r8, 8                | bne r8, 0, rounds_28
    xor r8, r1, 0                | xor r9, r9, 0
    xor r11, r11, 0              | nop
rounds_39:
    .rounds 1 bound 7
    ld r12, round_keys+376(r8)   | ld r13, round_keys+380(r8)
    and-xor r12, r9, r2, r12     | ror-and r14, r9, 4, r2
    sbox r15, r12, t1.1          | xor-sbox r16, r14, r13, t3.3
    xor-sbox r11, r14, r13, t0.0 | sbox-xor r17, r12, r11, t3.3
    xor-sbox r13, r14, r13, t1.1 | xor-sbox r14, r14, r13, t2.2
    sbox r11, r12, t2.2          | xor-xor r13, r11, r13, r15
    sbox-xor r11, r12, r16, t0.0 | xor-xor r12, r11, r17, r13
    xor-xor r9, r14, r12, r11    | xor r11, r9, 0
    add r8, r8, 8                | bne r8, 0, rounds_39
    ror r8, r11, 1               | ror r9, r9, 2
    xor-and r11, r9, r8, r3      | add r10, r10, 8
    xor r8, r8, r11              | xor-ror r9, r9, r11, 7
    xor-and r11, r9, r8, r4      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 26
    xor-and r11, r9, r8, r5      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 14
    xor-and r11, r9, r8, r6      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 20
    xor-and r11, r9, r8, r7      | nop
    xor r9, r8, r11              | xor-rol r8, r9, r11, 4
    st r8, message-8(r10)        | st r9, message-4(r10)
    bne r10, r0, loop_5          | nop
    st r8, iv                    | st r9, iv+4
