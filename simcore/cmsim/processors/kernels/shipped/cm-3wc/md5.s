; md5 on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher md5
.block 64

.kernel hash encrypt
.context digest 16
.table steps
    li r1, 64                  | li r2, -1                  | li r3, -168
    li r4, -144                | ld r5, digest              | ld r6, digest+4
    ld r7, digest+8            | ld r8, digest+12           | xor r9, 0, 0
loop_3:
    ld r10, steps              | ld r11, steps+8            | xor-and r12, r7, r8, r6
    add r10, r9, r11           | add r11, r10, r5           | ld r13, steps+20
    ld r10, message(r10)       | xor-add r11, r8, r12, r11  | ld r12, steps+4
    add r10, r10, r11          | add r11, r9, r13           | xor r13, r7, 0
    rol r10, r10, r12          | ld r11, message(r11)       | ld r12, steps+12
    add r10, r10, r6           | add r11, r11, r8           | xor r14, r6, 0
    xor-and r11, r6, r13, r10  | add r12, r12, r11          | ld r15, steps+16
    xor-add r11, r13, r11, r12 | xor r12, r13, 0            | xor r13, r4, 0
    rol r11, r11, r15          | nop                        | nop
rounds_12:
    .rounds 2 bound 8
    ld r11, steps+168(r13)     | ld r15, steps+176(r13)     | add r16, r11, r10
    add r11, r9, r15           | xor-and r12, r10, r14, r16 | add r15, r11, r12
    ld r11, message(r11)       | xor-add r12, r14, r12, r15 | ld r15, steps+188(r13)
    ld r11, steps+172(r13)     | add r12, r11, r12          | add r15, r9, r15
    rol r10, r12, r11          | ld r11, message(r15)       | xor r12, r10, 0
    add r10, r10, r16          | ld r11, steps+180(r13)     | add r14, r11, r14
    xor-and r11, r16, r12, r10 | add r15, r11, r14          | xor r14, r16, 0
    ld r11, steps+184(r13)     | xor-add r15, r12, r11, r15 | xor r12, r12, 0
    add r13, r13, 24           | rol r11, r15, r11          | bne r13, 0, rounds_12
    add r11, r11, r10          | ld r13, steps+192          | ld r15, steps+200
    add r12, r9, r15           | xor-and r13, r11, r10, r14 | add r15, r13, r12
    ld r12, steps+196          | ld r13, message(r12)       | xor-add r15, r10, r13, r15
    add r13, r13, r15          | ld r15, steps+212          | ld r16, steps+204
    rol r12, r13, r12          | add r13, r9, r15           | add r14, r16, r14
    ld r13, message(r13)       | add-xor r15, r12, r11, r11 | ld r16, steps+208
    and r10, r10, r15          | add r13, r13, r14          | xor r14, r10, 0
    xor-add r10, r11, r10, r13 | xor r11, r11, 0            | add r12, r12, r11
    rol r10, r10, r16          | xor r13, r3, 0             | nop
rounds_30:
    .rounds 2 bound 8
    ld r10, steps+384(r13)     | ld r15, steps+392(r13)     | add r16, r10, r12
    add r10, r9, r15           | xor-and r14, r16, r12, r11 | add r15, r10, r14
    ld r10, steps+388(r13)     | ld r14, message(r10)       | xor-add r15, r12, r14, r15
    add r13, r13, 24           | add r14, r14, r15          | ld r15, steps+404(r13)
    rol r10, r14, r10          | ld r14, steps+372(r13)     | add r15, r9, r15
    ld r11, message(r15)       | add-xor r14, r10, r16, r16 | add r15, r14, r11
    ld r15, steps+376(r13)     | and r11, r12, r14          | add r14, r11, r15
    xor-add r12, r16, r11, r14 | xor r14, r12, 0            | xor r11, r16, 0
    add r12, r10, r16          | rol r10, r12, r15          | bne r13, 0, rounds_30
    add r10, r10, r12          | xor r12, r3, 0             | xor r13, r12, 0
    xor r11, r14, 0            | xor r14, r11, 0            | nop
rounds_41:
    .rounds 2 bound 8
    ld r15, steps+560(r12)     | xor r16, r10, r14          | ld r17, steps+572(r12)
    ld r11, steps+552(r12)     | add r15, r9, r15           | xor-add r16, r13, r16, r11
    ld r11, message(r15)       | add r15, r11, r16          | ld r16, steps+564(r12)
    ld r11, steps+556(r12)     | add r15, r11, r15          | add r17, r9, r17
    rol r11, r15, r11          | ld r14, message(r17)       | add r15, r16, r14
    ld r14, steps+568(r12)     | add-xor r15, r11, r10, r13 | add r16, r14, r15
    add r13, r11, r10          | xor-add r11, r10, r15, r16 | xor r15, r13, 0
    rol r10, r11, r14          | xor r11, r15, 0            | xor r14, r10, 0
    add r12, r12, 24           | add r10, r10, r13          | bne r12, 0, rounds_41
    ld r12, steps+584          | ld r15, steps+596          | ld r16, steps+588
    add r15, r9, r15           | ld r17, steps+576          | xor r18, r14, r2
    xor-xor r11, r14, r2, r13  | add r12, r9, r12           | add r17, r17, r11
    and-xor r11, r10, r18, r11 | ld r12, message(r12)       | xor r18, r13, 0
    xor-add r11, r10, r11, r17 | ld r17, steps+580          | xor r19, r3, 0
    add r11, r12, r11          | xor r12, r13, 0            | xor r13, r14, 0
    xor r10, r10, 0            | nop                        | nop
rounds_57:
    .rounds 2 bound 9
    rol r11, r11, r17          | ld r13, message(r15)       | add r14, r16, r13
    add r12, r11, r10          | xor r11, r12, r2           | add r13, r13, r14
    ld r11, steps+760(r19)     | xor r14, r10, r12          | and-xor r15, r12, r11, r11
    add r19, r19, 24           | xor-add r10, r14, r15, r13 | xor r13, r10, 0
    ld r11, steps+752(r19)     | ld r10, steps+764(r19)     | rol r14, r10, r11
    ld r16, steps+756(r19)     | add r15, r9, r10           | add r10, r14, r12
    ld r14, steps+744(r19)     | xor r17, r13, r2           | xor-xor r20, r13, r2, r12
    add r11, r9, r11           | and-xor r14, r10, r17, r20 | add r17, r14, r18
    ld r11, message(r11)       | xor-add r14, r10, r14, r17 | xor r18, r12, 0
    ld r17, steps+748(r19)     | add r11, r11, r14          | bne r19, 0, rounds_57
    rol r11, r11, r17          | ld r13, message(r15)       | add r14, r16, r13
    add r11, r11, r10          | xor r12, r12, r2           | add r13, r13, r14
    xor r12, r10, r11          | and-xor r14, r11, r12, r12 | ld r15, steps+760
    xor-add r12, r12, r14, r13 | add r9, r9, r1             | add r5, r5, r18
    rol r10, r12, r15          | add r7, r7, r11            | xor-add r8, r10, 0, r8
    add r10, r10, r11          | nop                        | nop
    add r6, r6, r10            | bne r9, r0, loop_3         | nop
    st r5, digest              | st r6, digest+4            | st r7, digest+8
    st r8, digest+12           | nop                        | nop
