; md5 on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher md5
.block 64

.kernel hash encrypt
.context digest 16
.table steps
    li r1, 64              | li r2, -1              | li r3, -180       | ld r4, digest
    ld r5, digest+4        | ld r6, digest+8        | ld r7, digest+12  | xor r8, 0, 0
loop_2:
    ld r9, steps+8         | ld r10, steps          | xor r11, r6, r7   | ld r12, steps+4
    add r9, r8, r9         | and r10, r5, r11       | add r11, r10, r4  | xor r13, r6, 0
    ld r9, message(r9)     | xor r10, r7, r10       | xor r14, r7, 0    | xor r15, r5, 0
    add r9, r9, r11        | xor r11, r14, 0        | xor r14, r3, 0    | xor r16, r5, 0
    add r9, r10, r9        | nop                    | nop               | nop
rounds_7:
    .rounds 1 bound 5
    add r14, r14, 12       | ld r9, steps+200(r14)  | rol r10, r9, r12  | nop
    ld r9, steps+180(r14)  | add r10, r8, r9        | xor r12, r15, r13 | add r16, r10, r16
    ld r12, steps+184(r14) | ld r9, message(r10)    | and r10, r16, r12 | add r11, r9, r11
    xor r9, r13, r10       | add r10, r9, r11       | xor r13, r15, 0   | xor r11, r13, 0
    add r9, r9, r10        | xor r11, r11, 0        | xor r15, r16, 0   | bne r14, 0, rounds_7
    rol r9, r9, r12        | ld r10, steps+200      | ld r12, steps+192 | ld r14, steps+196
    add r9, r9, r16        | add r10, r8, r10       | add r11, r12, r11 | xor r12, r15, 0
    xor r10, r9, r15       | ld r16, message(r10)   | xor r17, r13, 0   | xor r18, r9, 0
    and r10, r13, r10      | add r11, r16, r11      | xor r13, r17, 0   | xor r16, r3, 0
    xor r10, r15, r10      | nop                    | nop               | nop
    add r10, r10, r11      | nop                    | nop               | nop
    rol r10, r10, r14      | nop                    | nop               | nop
rounds_19:
    .rounds 1 bound 6
    add r16, r16, 12       | ld r10, steps+392(r16) | add r9, r10, r9   | nop
    ld r10, steps+372(r16) | add r11, r8, r10       | xor r14, r9, r18  | nop
    ld r10, message(r11)   | and r11, r12, r14      | add r13, r10, r13 | nop
    xor r10, r18, r11      | add r11, r10, r13      | nop               | nop
    ld r10, steps+376(r16) | add r11, r10, r11      | xor r12, r18, 0   | xor r13, r12, 0
    rol r10, r11, r10      | xor r13, r13, 0        | xor r18, r9, 0    | bne r16, 0, rounds_19
    add r9, r10, r9        | ld r10, steps+384      | ld r11, steps+392 | xor r14, r18, r12
    add r10, r8, r11       | xor r11, r9, r14       | add r12, r10, r13 | xor r13, r12, 0
    ld r10, message(r10)   | add r11, r11, r12      | xor r12, r3, 0    | xor r14, r18, 0
rounds_28:
    .rounds 1 bound 4
    add r12, r12, 12       | ld r10, steps+568(r12) | add r11, r10, r11 | nop
    rol r10, r11, r10      | xor r14, r9, 0         | xor r11, r14, 0   | nop
    ld r10, steps+564(r12) | ld r15, steps+572(r12) | xor r16, r14, r11 | add r9, r10, r9
    add r10, r8, r15       | xor r13, r9, r16       | add r15, r10, r13 | nop
    ld r10, message(r10)   | add r11, r13, r15      | xor r13, r11, 0   | bne r12, 0, rounds_28
    ld r10, steps+568      | add r11, r10, r11      | xor r12, r9, 0    | xor r14, r14, 0
    rol r10, r11, r10      | ld r11, steps+584      | xor r15, r14, r2  | ld r16, steps+576
    add r9, r10, r9        | add r10, r8, r11       | xor r11, r12, r15 | add r13, r16, r13
    ld r10, message(r10)   | and r11, r9, r15       | xor r14, r9, r11  | xor r15, r14, 0
    xor r10, r11, r14      | add r11, r10, r13      | xor r12, r12, 0   | ld r13, steps+580
    add r10, r10, r11      | xor r11, r9, 0         | xor r14, r3, 0    | nop
rounds_39:
    .rounds 1 bound 5
    add r14, r14, 12       | ld r10, steps+776(r14) | xor r13, r12, r2  | rol r16, r10, r13
    ld r10, steps+756(r14) | add r16, r8, r10       | xor r17, r11, r13 | add r9, r16, r9
    ld r10, message(r16)   | and r13, r9, r13       | xor r15, r9, r17  | add r16, r10, r15
    xor r10, r13, r15      | add r11, r10, r16      | xor r15, r12, 0   | xor r12, r11, 0
    ld r13, steps+760(r14) | add r10, r10, r11      | xor r11, r9, 0    | bne r14, 0, rounds_39
    add r8, r8, r1         | rol r10, r10, r13      | add r4, r4, r15   | add r6, r6, r11
    add r9, r10, r9        | add r7, r7, r12        | nop               | nop
    add r5, r5, r9         | bne r8, r0, loop_2     | nop               | nop
    st r4, digest          | st r5, digest+4        | st r6, digest+8   | st r7, digest+12
