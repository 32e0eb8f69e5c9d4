; 3des on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 384                   | li r2, 256                   | li r3, 128                   | ld r4, constant_3f3f3f3f
    ld r5, constant_55555555     | ld r6, constant_ff00ff       | ld r7, constant_33333333     | ld r8, constant_ffff
    ld r9, constant_f0f0f0f      | ld r10, iv                   | ld r11, iv+4                 | xor r12, 0, 0
loop_3:
    ld r13, message(r12)         | ld r14, message+4(r12)       | xor r15, 0, 0                | nop
    xor r10, r14, r11            | xor-ror r11, r13, r10, 4     | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r9             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 12    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r8             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 18    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r7             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 6     | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r6             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 25    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r5             | nop                          | nop                          | nop
    xor-rol r10, r11, r13, 2     | xor-rol r11, r10, r13, 1     | nop                          | nop
rounds_20:
    .rounds 1 bound 7
    ld r13, round_keys(r15)      | and r14, r11, r4             | ror r16, r11, 4              | ld r17, round_keys+4(r15)
    xor-sbox r16, r14, r13, t0.0 | xor-sbox r18, r14, r13, t1.1 | xor-sbox r19, r14, r13, t2.2 | and r20, r16, r4
    xor-sbox r10, r20, r17, t0.0 | xor-sbox r16, r20, r17, t1.1 | xor-sbox r21, r20, r17, t2.2 | xor r22, r16, r10
    xor r10, r22, r10            | xor r13, r18, r16            | xor r14, r19, r21            | xor-sbox r16, r14, r13, t3.3
    xor r11, r10, r13            | add r15, r15, 8              | xor r10, r11, 0              | xor-sbox r13, r20, r17, t3.3
    xor r11, r16, r13            | xor r13, r11, r14            | nop                          | nop
    xor r11, r13, r11            | bne r15, r3, rounds_20       | nop                          | nop
rounds_27:
    .rounds 1 bound 7
    ld r13, round_keys(r15)      | and r14, r10, r4             | ror r16, r10, 4              | ld r17, round_keys+4(r15)
    xor-sbox r16, r14, r13, t0.0 | xor-sbox r18, r14, r13, t1.1 | xor-sbox r19, r14, r13, t2.2 | and r20, r16, r4
    xor-sbox r11, r20, r17, t0.0 | xor-sbox r16, r20, r17, t1.1 | xor-sbox r21, r20, r17, t2.2 | xor r22, r16, r11
    xor r11, r22, r11            | xor r13, r18, r16            | xor r14, r19, r21            | xor-sbox r16, r14, r13, t3.3
    xor r10, r11, r13            | add r15, r15, 8              | xor r11, r10, 0              | xor-sbox r13, r20, r17, t3.3
    xor r10, r16, r13            | xor r13, r10, r14            | nop                          | nop
    xor r10, r13, r10            | bne r15, r2, rounds_27       | nop                          | nop
rounds_34:
    .rounds 1 bound 7
    ld r13, round_keys(r15)      | and r14, r11, r4             | ror r16, r11, 4              | ld r17, round_keys+4(r15)
    xor-sbox r16, r14, r13, t0.0 | xor-sbox r18, r14, r13, t1.1 | xor-sbox r19, r14, r13, t2.2 | and r20, r16, r4
    xor-sbox r10, r20, r17, t0.0 | xor-sbox r16, r20, r17, t1.1 | xor-sbox r21, r20, r17, t2.2 | xor r22, r16, r10
    xor r10, r22, r10            | xor r13, r18, r16            | xor r14, r19, r21            | xor-sbox r16, r14, r13, t3.3
    xor r11, r10, r13            | add r15, r15, 8              | xor r10, r11, 0              | xor-sbox r13, r20, r17, t3.3
    xor r11, r16, r13            | xor r13, r11, r14            | nop                          | nop
    xor r11, r13, r11            | bne r15, r1, rounds_34       | nop                          | nop
    add r12, r12, 8              | ror r10, r10, 1              | ror r11, r11, 2              | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r5             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 7     | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r6             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 26    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r7             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 14    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r8             | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 20    | nop                          | nop
    xor r13, r11, r10            | nop                          | nop                          | nop
    and r13, r13, r9             | nop                          | nop                          | nop
    xor r11, r10, r13            | xor-rol r10, r11, r13, 4     | nop                          | nop
    st r10, message-8(r12)       | st r11, message-4(r12)       | bne r12, r0, loop_3          | nop
    st r10, iv                   | st r11, iv+4                 | nop                          | nop
