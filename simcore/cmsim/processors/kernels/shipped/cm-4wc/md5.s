; md5 on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher md5
.block 64

.kernel hash encrypt
.context digest 16
.table steps
    li r1, 64                  | li r2, -1                 | li r3, -180                | ld r4, digest
    ld r5, digest+4            | ld r6, digest+8           | ld r7, digest+12           | xor r8, 0, 0
loop_2:
    ld r9, steps               | ld r10, steps+8           | ld r11, steps+4            | xor-and r12, r6, r7, r5
    add r9, r8, r10            | add r10, r9, r4           | xor r13, r7, 0             | xor r14, r3, 0
    ld r9, message(r9)         | xor r15, r5, 0            | xor r16, r6, 0             | xor r17, r7, 0
    add r9, r9, r10            | nop                       | nop                        | nop
rounds_6:
    .rounds 1 bound 4
    add r14, r14, 12           | ld r9, steps+192(r14)     | ld r10, steps+200(r14)     | xor-add r12, r17, r12, r9
    ld r11, steps+184(r14)     | add r9, r8, r10           | add r10, r9, r13           | rol r12, r12, r11
    ld r9, message(r9)         | add r15, r12, r15         | xor r16, r15, 0            | xor r17, r16, 0
    xor-and r12, r16, r17, r15 | add r9, r9, r10           | xor r13, r17, 0            | bne r14, 0, rounds_6
    xor-add r9, r17, r12, r9   | ld r10, steps+200         | ld r12, steps+192          | xor r14, r15, 0
    rol r9, r9, r11            | add r10, r8, r10          | xor r11, r16, 0            | add r12, r12, r13
    add r9, r9, r15            | ld r10, message(r10)      | ld r13, steps+196          | xor r15, r11, 0
    xor-and r10, r9, r14, r11  | add r11, r10, r12         | xor r12, r3, 0             | nop
rounds_14:
    .rounds 1 bound 4
    add r12, r12, 12           | ld r10, steps+384(r12)    | ld r11, steps+392(r12)     | xor-add r16, r14, r10, r11
    ld r13, steps+376(r12)     | add r10, r8, r11          | add r11, r10, r15          | rol r15, r16, r13
    ld r10, message(r10)       | add r9, r15, r9           | xor r14, r9, 0             | xor r15, r14, 0
    xor-and r10, r9, r14, r15  | add r11, r10, r11         | xor r15, r15, 0            | bne r12, 0, rounds_14
    xor-add r10, r14, r10, r11 | xor r11, r9, 0            | xor r12, r14, 0            | ld r14, steps+384
    rol r10, r10, r13          | ld r13, steps+392         | xor r14, r11, r12          | add r15, r14, r15
    add r9, r10, r9            | add r10, r8, r13          | xor r11, r12, 0            | xor r12, r11, 0
    ld r10, message(r10)       | xor-add r13, r9, r14, r15 | ld r14, steps+388          | xor r15, r9, 0
    add r10, r10, r13          | xor r13, r3, 0            | nop                        | nop
rounds_23:
    .rounds 1 bound 3
    ld r10, steps+576(r13)     | ld r14, steps+584(r13)    | xor r16, r15, r12          | rol r17, r10, r14
    add r13, r13, 12           | add r10, r8, r14          | add r11, r10, r11          | add r9, r17, r9
    ld r10, message(r10)       | xor-add r14, r9, r16, r11 | xor r11, r12, 0            | xor r12, r15, 0
    ld r14, steps+568(r13)     | add r10, r10, r14         | xor r15, r9, 0             | bne r13, 0, rounds_23
    rol r10, r10, r14          | ld r13, steps+576         | ld r14, steps+584          | xor r16, r12, r2
    add r9, r10, r9            | add r10, r8, r14          | add r11, r13, r11          | ld r13, steps+580
    and-xor r10, r9, r16, r15  | xor r14, r9, r16          | ld r16, message(r10)       | xor r17, r3, 0
    xor-add r10, r10, r14, r11 | xor r11, r12, 0           | xor r12, r15, 0            | nop
rounds_31:
    .rounds 1 bound 4
    add r10, r16, r10          | xor r14, r11, 0           | xor r11, r12, 0            | nop
    add r17, r17, 12           | rol r10, r10, r13         | xor r12, r9, 0             | nop
    ld r10, steps+756(r17)     | ld r13, steps+764(r17)    | xor r15, r11, r2           | add r9, r10, r9
    add r10, r8, r13           | and-xor r13, r9, r15, r12 | xor r14, r9, r15           | add r15, r10, r14
    ld r13, steps+760(r17)     | ld r16, message(r10)      | xor-add r10, r13, r14, r15 | bne r17, 0, rounds_31
    add r8, r8, r1             | add r10, r16, r10         | xor-add r4, r11, 0, r4     | xor-add r6, r9, 0, r6
    rol r10, r10, r13          | xor-add r7, r12, 0, r7    | nop                        | nop
    add r9, r10, r9            | nop                       | nop                        | nop
    add r5, r5, r9             | bne r8, r0, loop_2        | nop                        | nop
    st r4, digest              | st r5, digest+4           | st r6, digest+8            | st r7, digest+12
