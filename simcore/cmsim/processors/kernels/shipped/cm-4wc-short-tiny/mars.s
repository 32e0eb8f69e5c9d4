; mars on cm-4wc-short-tiny, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, 144                | li r2, 80                 | li r3, 2044              | li r4, 1020
    ld r5, iv                 | ld r6, iv+4               | ld r7, iv+8              | ld r8, iv+12
    xor r9, 0, 0              | nop                       | nop                      | nop
loop_3:
    ld r10, message(r9)       | ld r11, message+4(r9)     | ld r12, message+8(r9)    | ld r13, message+12(r9)
    xor r5, r10, r5           | xor r6, r11, r6           | xor r7, r12, r7          | xor r8, r13, r8
    ld r10, round_keys        | ld r11, round_keys+4      | ld r12, round_keys+8     | ld r13, round_keys+12
    add r5, r5, r10           | add r6, r6, r11           | add r7, r7, r12          | add r8, r8, r13
    xor r10, 0, 0             | nop                       | nop                      | nop
loop_8:
    add r10, r10, 1           | rol-and r11, r5, 2, r4    | rol-and r12, r5, 26, r4  | rol-and r13, r5, 18, r4
    ld r11, box(r11)          | ld r12, box+1024(r12)     | ld r13, box(r13)         | rol-and r14, r5, 10, r4
    xor r5, r6, r11           | ld r6, box+1024(r14)      | ror r11, r5, 24          | nop
    add r5, r5, r12           | xor r6, r8, r6            | nop                      | nop
    rol-and r8, r5, 2, r4     | rol-and r12, r5, 26, r4   | rol-and r14, r5, 18, r4  | rol-and r15, r5, 10, r4
    ld r8, box(r8)            | ld r12, box+1024(r12)     | ld r14, box(r14)         | ld r15, box+1024(r15)
    add-xor r5, r7, r13, r8   | add-xor r7, r11, r6, r15  | ror r8, r5, 24           | nop
    add r5, r5, r12           | nop                       | nop                      | nop
    rol-and r11, r5, 2, r4    | rol-and r12, r5, 26, r4   | rol-and r13, r5, 18, r4  | rol-and r15, r5, 10, r4
    ld r11, box(r11)          | ld r12, box+1024(r12)     | ld r13, box(r13)         | ld r15, box+1024(r15)
    add-xor r6, r6, r14, r11  | add-xor r8, r8, r5, r15   | nop                      | nop
    add r6, r6, r12           | nop                       | nop                      | nop
    rol-and r11, r6, 2, r4    | rol-and r12, r6, 26, r4   | rol-and r14, r6, 18, r4  | rol-and r15, r6, 10, r4
    ld r11, box(r11)          | ld r12, box+1024(r12)     | ld r14, box(r14)         | ld r15, box+1024(r15)
    add-xor r5, r7, r13, r11  | add r6, r8, r14           | ror-xor r7, r5, 24, r15  | ror r8, r6, 24
    add r5, r5, r12           | bne r10, 2, loop_8        | nop                      | nop
    xor r10, 16, 0            | nop                       | nop                      | nop
rounds_25:
    .rounds 1 bound 8
    ld r11, round_keys(r10)   | ld r12, round_keys+4(r10) | add r10, r10, 8          | rol r13, r5, 13
    add r5, r5, r11           | mul r11, r13, r12         | nop                      | nop
    rol-and r12, r5, 2, r3    | nop                       | nop                      | nop
    ld r12, box(r12)          | nop                       | nop                      | nop
    rol r12, r11, 5           | rol r14, r11, 10          | rol-xor r15, r11, 5, r12 | nop
    rol-xor r5, r11, 10, r15  | rol r12, r5, r12          | nop                      | nop
    rol r5, r5, r14           | nop                       | nop                      | nop
    add r5, r6, r5            | add r6, r7, r12           | rol-xor r7, r11, 10, r8  | xor r8, r13, 0
    bne r10, r2, rounds_25    | nop                       | nop                      | nop
rounds_34:
    .rounds 1 bound 5
    ld r11, round_keys(r10)   | ld r12, round_keys+4(r10) | add r10, r10, 8          | rol r13, r5, 13
    add r11, r5, r11          | mul r12, r13, r12         | nop                      | nop
    rol-and r5, r11, 2, r3    | nop                       | nop                      | nop
    ld r5, box(r5)            | nop                       | nop                      | nop
    rol r6, r12, 5            | rol r14, r12, 10          | rol-xor r15, r12, 5, r5  | rol-xor r5, r12, 10, r6
    rol-xor r6, r12, 10, r15  | rol r11, r11, r6          | nop                      | nop
    rol r7, r6, r14           | add r6, r7, r11           | nop                      | nop
    add r7, r8, r7            | xor r8, r13, 0            | bne r10, r1, rounds_34   | nop
    xor r10, 0, 0             | nop                       | nop                      | nop
loop_43:
    add r10, r10, 1           | rol-and r11, r5, 18, r4   | rol-and r12, r5, 26, r4  | rol-and r13, r5, 2, r4
    ld r11, box+1024(r11)     | ld r12, box(r12)          | ld r13, box+1024(r13)    | rol-and r14, r5, 10, r4
    sub-xor r5, r8, r11, r12  | xor r6, r6, r13           | ld r8, box(r14)          | rol r11, r5, 24
    rol-and r12, r6, 18, r4   | rol-and r13, r6, 26, r4   | rol-and r14, r6, 2, r4   | rol-and r15, r6, 10, r4
    ld r12, box+1024(r12)     | ld r13, box(r13)          | ld r14, box+1024(r14)    | ld r15, box(r15)
    sub-xor r6, r11, r12, r13 | sub-xor r7, r7, r8, r14   | rol r8, r6, 24           | nop
    sub r7, r7, r8            | nop                       | nop                      | nop
    rol-and r11, r7, 18, r4   | rol-and r12, r7, 26, r4   | rol-and r13, r7, 2, r4   | rol-and r14, r7, 10, r4
    ld r11, box+1024(r11)     | ld r12, box(r12)          | ld r13, box+1024(r13)    | ld r14, box(r14)
    sub-xor r5, r8, r11, r12  | sub-xor r6, r5, r15, r13  | sub r7, r6, r14          | rol r8, r7, 24
    sub r6, r6, r7            | nop                       | nop                      | nop
    rol-and r11, r6, 18, r4   | rol-and r12, r6, 26, r4   | rol-and r13, r6, 2, r4   | rol-and r14, r6, 10, r4
    ld r11, box+1024(r11)     | ld r12, box(r12)          | ld r13, box+1024(r13)    | ld r14, box(r14)
    sub-xor r7, r8, r11, r12  | xor r5, r7, r13           | sub r6, r5, r14          | rol r8, r6, 24
    bne r10, 2, loop_43       | nop                       | nop                      | nop
    add r9, r9, 16            | ld r10, round_keys+144    | ld r11, round_keys+148   | ld r12, round_keys+152
    ld r10, round_keys+156    | sub r5, r5, r10           | sub r6, r6, r11          | sub r7, r7, r12
    sub r8, r8, r10           | st r5, message-16(r9)     | st r6, message-12(r9)    | st r7, message-8(r9)
    st r8, message-4(r9)      | bne r9, r0, loop_3        | nop                      | nop
    st r5, iv                 | st r6, iv+4               | st r7, iv+8              | st r8, iv+12
