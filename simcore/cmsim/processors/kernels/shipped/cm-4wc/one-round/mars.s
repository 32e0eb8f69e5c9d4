; mars on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -64                | li r2, 2044                | li r3, -2                  | li r4, 1020
    ld r5, iv                 | ld r6, iv+4                | ld r7, iv+8                | ld r8, iv+12
    xor r9, 0, 0              | nop                        | nop                        | nop
loop_3:
    ld r10, message(r9)       | ld r11, message+4(r9)      | ld r12, message+8(r9)      | ld r13, message+12(r9)
    ld r14, round_keys        | ld r15, round_keys+4       | ld r16, round_keys+8       | ld r17, round_keys+12
    xor-add r5, r10, r5, r14  | xor-add r6, r11, r6, r15   | xor-add r7, r12, r7, r16   | xor-add r8, r13, r8, r17
    xor r10, r3, 0            | nop                        | nop                        | nop
loop_7:
    add r10, r10, 1           | rol-and r11, r5, 2, r4     | rol-and r12, r5, 26, r4    | rol-and r13, r5, 18, r4
    ld r11, box(r11)          | ld r12, box+1024(r12)      | ld r13, box(r13)           | rol-and r14, r5, 10, r4
    xor-add r5, r6, r11, r12  | ld r6, box+1024(r14)       | ror r11, r5, 24            | nop
    add r7, r7, r13           | rol-and r12, r5, 2, r4     | rol-and r13, r5, 26, r4    | rol-and r14, r5, 18, r4
    ld r12, box(r12)          | ld r13, box+1024(r13)      | ld r14, box(r14)           | rol-and r15, r5, 10, r4
    xor-add r5, r7, r12, r13  | xor-add r7, r8, r6, r14    | ld r12, box+1024(r15)      | ror r13, r5, 24
    xor-add r6, r8, r6, r11   | rol-and r8, r5, 2, r4      | rol-and r11, r5, 26, r4    | rol-and r14, r5, 18, r4
    ld r8, box(r8)            | ld r11, box+1024(r11)      | ld r14, box(r14)           | rol-and r15, r5, 10, r4
    add r6, r13, r5           | xor-add r7, r7, r8, r11    | xor-add r8, r6, r12, r14   | ld r11, box+1024(r15)
    rol-and r12, r7, 2, r4    | rol-and r13, r7, 26, r4    | rol-and r14, r7, 18, r4    | rol-and r15, r7, 10, r4
    ld r12, box(r12)          | ld r13, box+1024(r13)      | ld r14, box(r14)           | ld r15, box+1024(r15)
    xor-add r5, r8, r12, r13  | xor-add r6, r6, r11, r14   | ror-xor r7, r5, 24, r15    | ror r8, r7, 24
    bne r10, 0, loop_7        | nop                        | nop                        | nop
    xor r5, r1, 0             | xor r7, r8, 0              | xor r8, r5, 0              | xor r10, r7, 0
    xor r6, r6, 0             | nop                        | nop                        | nop
rounds_22:
    .rounds 1 bound 7
    rol r7, r8, 13            | ld r11, round_keys+80(r5)  | ld r12, round_keys+84(r5)  | xor r13, r7, 0
    add r8, r8, r11           | mul r11, r7, r12           | nop                        | nop
    rol-and r12, r8, 2, r2    | nop                        | nop                        | nop
    add r5, r5, 8             | ld r12, box(r12)           | nop                        | nop
    rol r12, r11, 5           | rol r14, r11, 10           | rol-xor r15, r11, 5, r12   | nop
    xor-rol r8, r14, r15, r14 | rol r12, r8, r12           | nop                        | nop
    add r8, r6, r8            | rol-xor r10, r11, 10, r13  | add r6, r10, r12           | bne r5, 0, rounds_22
    xor r5, r1, 0             | xor r7, r7, 0              | xor r8, r8, 0              | xor r10, r10, 0
    xor r6, r6, 0             | nop                        | nop                        | nop
rounds_31:
    .rounds 1 bound 5
    rol r7, r8, 13            | ld r11, round_keys+144(r5) | ld r12, round_keys+148(r5) | xor r13, r7, 0
    add r8, r8, r11           | mul r11, r7, r12           | nop                        | nop
    rol-and r12, r8, 2, r2    | nop                        | nop                        | nop
    ld r12, box(r12)          | nop                        | nop                        | nop
    rol r12, r11, 5           | rol r14, r11, 10           | rol-xor r15, r11, 5, r12   | nop
    add r5, r5, 8             | xor-rol r8, r14, r15, r14  | rol r12, r8, r12           | nop
    rol-xor r8, r11, 10, r6   | add r10, r13, r8           | add r6, r10, r12           | bne r5, 0, rounds_31
    xor r5, r3, 0             | xor r6, r10, 0             | xor r8, r8, 0              | xor r10, r6, 0
    xor r11, r7, 0            | nop                        | nop                        | nop
loop_40:
    add r5, r5, 1             | rol-and r7, r8, 2, r4      | rol-and r12, r8, 10, r4    | nop
    rol-and r7, r8, 18, r4    | rol-and r12, r8, 26, r4    | ld r13, box+1024(r7)       | ld r14, box(r12)
    ld r7, box+1024(r7)       | ld r12, box(r12)           | xor-rol r15, r10, r13, 2   | xor-rol r16, r10, r13, 24
    sub r6, r11, r7           | xor r7, r10, r13           | sub r10, r6, r14           | and r11, r15, r4
    rol-and r7, r7, 18, r4    | rol-and r11, r7, 26, r4    | ld r13, box+1024(r11)      | rol-and r14, r7, 10, r4
    ld r7, box+1024(r7)       | ld r10, box(r11)           | ld r11, box(r14)           | xor-sub r13, r10, r13, r16
    rol r8, r8, 24            | rol-and r14, r13, 18, r4   | rol-and r15, r13, 2, r4    | rol-and r17, r13, 10, r4
    sub r15, r8, r7           | rol-and r17, r13, 26, r4   | ld r18, box+1024(r15)      | ld r19, box(r17)
    xor-sub r6, r6, r12, r11  | ld r11, box+1024(r14)      | ld r12, box(r17)           | xor-sub r14, r15, r10, r19
    sub-xor r6, r8, r7, r10   | sub r7, r16, r11           | rol r8, r13, 24            | xor-sub r10, r6, r18, r14
    rol-and r11, r10, 18, r4  | rol-and r13, r10, 26, r4   | rol-and r14, r10, 2, r4    | rol-and r15, r10, 10, r4
    ld r11, box+1024(r11)     | ld r13, box(r13)           | ld r14, box+1024(r14)      | ld r15, box(r15)
    sub-xor r6, r8, r11, r13  | sub-xor r8, r6, r19, r14   | xor-sub r10, r7, r12, r15  | rol r11, r10, 24
    bne r5, 0, loop_40        | nop                        | nop                        | nop
    add r9, r9, 16            | ld r5, round_keys+144      | ld r7, round_keys+148      | ld r12, round_keys+152
    ld r8, round_keys+156     | sub r5, r8, r5             | sub r6, r10, r7            | sub r7, r6, r12
    sub r8, r11, r8           | st r5, message-16(r9)      | st r6, message-12(r9)      | st r7, message-8(r9)
    st r8, message-4(r9)      | bne r9, r0, loop_3         | nop                        | nop
    st r5, iv                 | st r6, iv+4                | st r7, iv+8                | st r8, iv+12
