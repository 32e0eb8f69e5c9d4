; md5 on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher md5
.block 64

.kernel hash encrypt
.context digest 16
.table steps
    li r1, 64                  | li r2, -1
    li r3, -168                | li r4, -192
    ld r5, digest              | ld r6, digest+4
    ld r7, digest+8            | ld r8, digest+12
    xor r9, 0, 0               | nop
loop_5:
    xor r10, r4, 0             | xor r11, r5, 0
    xor r12, r7, 0             | xor r13, r8, 0
    xor r14, r6, 0             | nop
rounds_8:
    .rounds 2 bound 11
    add r10, r10, 24           | nop
    ld r15, steps+168(r10)     | ld r16, steps+188(r10)
    ld r16, steps+180(r10)     | add r17, r9, r16
    ld r16, message(r17)       | add r17, r16, r13
    xor-and r11, r12, r13, r14 | add r15, r15, r11
    ld r11, steps+176(r10)     | xor-add r13, r13, r11, r15
    add r11, r9, r11           | xor r15, r14, r12
    ld r11, steps+172(r10)     | ld r18, message(r11)
    add r13, r18, r13          | add r16, r16, r17
    rol r13, r13, r11          | ld r17, steps+184(r10)
    add-and r15, r13, r14, r15 | xor r11, r12, 0
    add r12, r13, r14          | xor-add r13, r12, r15, r16
    rol r14, r13, r17          | xor r13, r14, 0
    add r14, r14, r12          | bne r10, 0, rounds_8
    xor r10, r3, 0             | xor r13, r13, 0
    xor r12, r12, 0            | xor r14, r14, 0
    xor r11, r11, 0            | nop
rounds_25:
    .rounds 2 bound 11
    xor-and r15, r14, r12, r13 | ld r16, steps+380(r10)
    ld r11, steps+368(r10)     | xor-add r15, r12, r15, r11
    add r11, r9, r11           | ld r17, steps+372(r10)
    ld r11, message(r11)       | add r17, r17, r13
    ld r11, steps+360(r10)     | add r13, r11, r15
    ld r11, steps+364(r10)     | add r13, r11, r13
    rol r11, r13, r11          | add r15, r9, r16
    add-xor r16, r11, r14, r14 | xor r13, r14, 0
    ld r15, message(r15)       | and r16, r12, r16
    ld r15, steps+376(r10)     | add r17, r15, r17
    xor-add r12, r14, r16, r17 | xor r16, r12, 0
    add r12, r11, r14          | rol r11, r12, r15
    add r14, r11, r12          | xor r11, r16, 0
    add r10, r10, 24           | bne r10, 0, rounds_25
    xor r10, r3, 0             | xor r11, r11, 0
    xor r12, r12, 0            | xor r14, r14, 0
    xor r13, r13, 0            | nop
rounds_42:
    .rounds 2 bound 11
    ld r15, steps+560(r10)     | ld r16, steps+572(r10)
    add r15, r9, r15           | ld r17, steps+564(r10)
    ld r15, message(r15)       | add r17, r17, r13
    xor r11, r14, r12          | add r15, r15, r11
    ld r11, steps+552(r10)     | xor-add r13, r13, r11, r15
    ld r15, steps+556(r10)     | add r16, r9, r16
    add r11, r11, r13          | ld r13, message(r16)
    rol r15, r11, r15          | xor r11, r12, 0
    add-xor r12, r15, r14, r12 | add r13, r13, r17
    ld r12, steps+568(r10)     | xor-add r13, r14, r12, r13
    add r12, r15, r14          | rol r13, r13, r12
    add r14, r13, r12          | xor r13, r14, 0
    add r10, r10, 24           | bne r10, 0, rounds_42
    xor r10, r4, 0             | xor r12, r12, 0
    xor r11, r11, 0            | xor r13, r13, 0
    xor r14, r14, 0            | nop
rounds_58:
    .rounds 2 bound 13
    ld r15, steps+768(r10)     | ld r16, steps+776(r10)
    add r16, r9, r16           | xor-and r17, r13, r2, r14
    ld r16, message(r16)       | ld r18, steps+780(r10)
    xor r13, r13, r2           | add r18, r18, r13
    ld r19, steps+772(r10)     | ld r20, steps+788(r10)
    xor-xor r17, r14, r17, r12 | add r20, r9, r20
    add r11, r15, r11          | ld r15, message(r20)
    add r11, r16, r11          | add r15, r15, r18
    xor-add r11, r13, r17, r11 | xor r13, r12, r2
    rol r16, r11, r19          | ld r17, steps+784(r10)
    add r12, r16, r14          | xor r11, r12, 0
    add-and r13, r16, r14, r13 | xor-xor r16, r14, r13, r12
    xor-add r14, r13, r16, r15 | xor r13, r14, 0
    add r10, r10, 24           | rol r14, r14, r17
    add r14, r14, r12          | bne r10, 0, rounds_58
    add r9, r9, r1             | add r5, r5, r11
    add r6, r6, r14            | add r7, r7, r12
    add r8, r8, r13            | bne r9, r0, loop_5
    st r5, digest              | st r6, digest+4
    st r7, digest+8            | st r8, digest+12
