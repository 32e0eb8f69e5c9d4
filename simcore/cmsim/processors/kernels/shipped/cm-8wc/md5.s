; md5 on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher md5
.block 64

.kernel hash encrypt
.context digest 16
.table steps
    li r1, 64             | li r2, -1                  | li r3, -180                | ld r4, digest             | ld r5, digest+4 | ld r6, digest+8 | ld r7, digest+12 | xor r8, 0, 0
loop_1:
    xor r9, r3, 0         | xor r10, r4, 0             | xor r11, r6, 0             | xor r12, r7, 0            | xor r13, r5, 0  | nop             | nop              | nop
rounds_2:
    .rounds 1 bound 4
    ld r10, steps+180(r9) | ld r14, steps+188(r9)      | xor-and r15, r11, r12, r13 | xor r16, r10, 0           | nop             | nop             | nop              | nop
    add r12, r8, r14      | xor r14, r12, r15          | add r15, r10, r16          | xor r10, r12, 0           | nop             | nop             | nop              | nop
    ld r12, message(r12)  | add r14, r14, r15          | nop                        | nop                       | nop             | nop             | nop              | nop
    ld r14, steps+184(r9) | add r15, r12, r14          | xor r11, r13, 0            | xor r12, r11, 0           | nop             | nop             | nop              | nop
    rol r14, r15, r14     | nop                        | nop                        | nop                       | nop             | nop             | nop              | nop
    add r9, r9, 12        | add r13, r14, r13          | bne r9, 0, rounds_2        | nop                       | nop             | nop             | nop              | nop
    xor r9, r3, 0         | xor r10, r10, 0            | xor r11, r11, 0            | xor r12, r12, 0           | xor r13, r13, 0 | nop             | nop              | nop
rounds_9:
    .rounds 1 bound 4
    ld r10, steps+372(r9) | ld r14, steps+380(r9)      | xor-and r15, r13, r11, r12 | xor r16, r10, 0           | nop             | nop             | nop              | nop
    add r12, r8, r14      | xor r14, r11, r15          | add r15, r10, r16          | xor r10, r12, 0           | nop             | nop             | nop              | nop
    ld r12, message(r12)  | add r14, r14, r15          | nop                        | nop                       | nop             | nop             | nop              | nop
    ld r14, steps+376(r9) | add r15, r12, r14          | xor r11, r13, 0            | xor r12, r11, 0           | nop             | nop             | nop              | nop
    rol r14, r15, r14     | nop                        | nop                        | nop                       | nop             | nop             | nop              | nop
    add r9, r9, 12        | add r13, r14, r13          | bne r9, 0, rounds_9        | nop                       | nop             | nop             | nop              | nop
    xor r9, r3, 0         | xor r10, r10, 0            | xor r11, r11, 0            | xor r12, r12, 0           | xor r13, r13, 0 | nop             | nop              | nop
rounds_16:
    .rounds 1 bound 3
    ld r10, steps+564(r9) | ld r14, steps+572(r9)      | xor r15, r13, r11          | xor r16, r10, 0           | nop             | nop             | nop              | nop
    add r10, r8, r14      | add r14, r10, r16          | nop                        | nop                       | nop             | nop             | nop              | nop
    ld r12, message(r10)  | xor-add r14, r12, r15, r14 | xor r10, r12, 0            | nop                       | nop             | nop             | nop              | nop
    ld r14, steps+568(r9) | add r15, r12, r14          | xor r11, r13, 0            | xor r12, r11, 0           | nop             | nop             | nop              | nop
    rol r14, r15, r14     | nop                        | nop                        | nop                       | nop             | nop             | nop              | nop
    add r9, r9, 12        | add r13, r14, r13          | bne r9, 0, rounds_16       | nop                       | nop             | nop             | nop              | nop
    xor r9, r3, 0         | xor r10, r10, 0            | xor r11, r11, 0            | xor r12, r12, 0           | xor r13, r13, 0 | nop             | nop              | nop
rounds_23:
    .rounds 1 bound 4
    ld r12, steps+756(r9) | ld r14, steps+764(r9)      | xor-and r15, r12, r2, r13  | xor-xor r16, r12, r2, r11 | xor r10, r12, 0 | xor r17, r10, 0 | nop              | nop
    add r12, r8, r14      | xor r14, r15, r16          | add r15, r12, r17          | nop                       | nop             | nop             | nop              | nop
    ld r12, message(r12)  | xor-add r14, r13, r14, r15 | nop                        | nop                       | nop             | nop             | nop              | nop
    ld r14, steps+760(r9) | add r15, r12, r14          | xor r11, r13, 0            | xor r12, r11, 0           | nop             | nop             | nop              | nop
    rol r14, r15, r14     | nop                        | nop                        | nop                       | nop             | nop             | nop              | nop
    add r9, r9, 12        | add r13, r14, r13          | bne r9, 0, rounds_23       | nop                       | nop             | nop             | nop              | nop
    add r8, r8, r1        | add r4, r4, r10            | add r5, r5, r13            | add r6, r6, r11           | add r7, r7, r12 | nop             | nop              | nop
    bne r8, r0, loop_1    | nop                        | nop                        | nop                       | nop             | nop             | nop              | nop
    st r4, digest         | st r5, digest+4            | st r6, digest+8            | st r7, digest+12          | nop             | nop             | nop              | nop
