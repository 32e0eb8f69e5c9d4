; 3des on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    li r1, -120                 | ld r2, constant_3f3f3f3f    | ld r3, constant_55555555 | ld r4, constant_ff00ff
    ld r5, constant_33333333    | ld r6, constant_ffff        | ld r7, constant_f0f0f0f  | ld r8, iv
    ld r9, iv+4                 | xor r10, 0, 0               | nop                      | nop
loop_3:
    ld r11, message(r10)        | ld r12, message+4(r10)      | xor r13, r1, 0           | nop
    xor r8, r11, r8             | xor r9, r12, r9             | nop                      | nop
    ror r8, r8, 4               | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r7            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 12              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r6            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 18              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r5            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 6               | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r4            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 25              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r3            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    rol r8, r8, 2               | rol r9, r9, 1               | nop                      | nop
rounds_26:
    .rounds 1 bound 8
    ld r11, round_keys+120(r13) | ld r12, round_keys+124(r13) | and r14, r9, r2          | ror r15, r9, 4
    xor r11, r14, r11           | and r14, r15, r2            | nop                      | nop
    sbox r12, r11, t0.0         | xor r14, r14, r12           | sbox r15, r11, t2.2      | sbox r16, r11, t3.3
    sbox r8, r14, t0.0          | sbox r11, r11, t1.1         | xor r12, r12, r16        | xor r15, r8, r15
    xor r8, r8, r11             | sbox r11, r14, t1.1         | sbox r14, r14, t2.2      | sbox r16, r14, t3.3
    xor r8, r15, r8             | xor r11, r14, r12           | xor r12, r11, r16        | nop
    xor r8, r8, r11             | nop                         | nop                      | nop
    add r13, r13, 8             | xor r9, r12, r8             | xor r8, r9, 0            | bne r13, 0, rounds_26
    xor r8, r1, 0               | xor r9, r8, 0               | xor r11, r9, 0           | nop
rounds_35:
    .rounds 1 bound 8
    ld r12, round_keys+248(r8)  | ld r13, round_keys+252(r8)  | and r14, r9, r2          | ror r15, r9, 4
    xor r12, r14, r12           | and r14, r15, r2            | nop                      | nop
    sbox r13, r12, t0.0         | xor r14, r14, r13           | sbox r15, r12, t2.2      | sbox r16, r12, t3.3
    sbox r11, r14, t0.0         | sbox r12, r12, t1.1         | xor r13, r13, r16        | xor r15, r11, r15
    xor r11, r11, r12           | sbox r12, r14, t1.1         | sbox r14, r14, t2.2      | sbox r16, r14, t3.3
    xor r11, r15, r11           | xor r12, r14, r13           | xor r13, r12, r16        | nop
    xor r11, r11, r12           | nop                         | nop                      | nop
    add r8, r8, 8               | xor r9, r13, r11            | xor r11, r9, 0           | bne r8, 0, rounds_35
    xor r8, r1, 0               | xor r9, r11, 0              | xor r11, r9, 0           | nop
rounds_44:
    .rounds 1 bound 8
    ld r12, round_keys+376(r8)  | ld r13, round_keys+380(r8)  | and r14, r9, r2          | ror r15, r9, 4
    xor r12, r14, r12           | and r14, r15, r2            | nop                      | nop
    sbox r13, r12, t0.0         | xor r14, r14, r13           | sbox r15, r12, t2.2      | sbox r16, r12, t3.3
    sbox r11, r14, t0.0         | sbox r12, r12, t1.1         | xor r13, r13, r16        | xor r15, r11, r15
    xor r11, r11, r12           | sbox r12, r14, t1.1         | sbox r14, r14, t2.2      | sbox r16, r14, t3.3
    xor r11, r15, r11           | xor r12, r14, r13           | xor r13, r12, r16        | nop
    xor r11, r11, r12           | nop                         | nop                      | nop
    add r8, r8, 8               | xor r9, r13, r11            | xor r11, r9, 0           | bne r8, 0, rounds_44
    add r10, r10, 8             | ror r8, r11, 1              | ror r9, r9, 2            | nop
    xor r11, r9, r8             | nop                         | nop                      | nop
    and r11, r11, r3            | nop                         | nop                      | nop
    xor r8, r9, r11             | xor r9, r8, r11             | nop                      | nop
    ror r8, r8, 7               | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r4            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 26              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r5            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 14              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r6            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    ror r8, r8, 20              | nop                         | nop                      | nop
    xor r11, r8, r9             | nop                         | nop                      | nop
    and r11, r11, r7            | nop                         | nop                      | nop
    xor r8, r8, r11             | xor r9, r9, r11             | nop                      | nop
    rol r8, r8, 4               | st r9, message-4(r10)       | nop                      | nop
    st r8, message-8(r10)       | bne r10, r0, loop_3         | nop                      | nop
    st r8, iv                   | st r9, iv+4                 | nop                      | nop
