; mars on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -64                 | li r2, 2044                | li r3, -1
    li r4, 1020                | ld r5, iv                  | ld r6, iv+4
    ld r7, iv+8                | ld r8, iv+12               | xor r9, 0, 0
loop_3:
    ld r10, message(r9)        | ld r11, message+4(r9)      | ld r12, message+8(r9)
    ld r13, message+12(r9)     | ld r14, round_keys         | ld r15, round_keys+4
    ld r5, round_keys+8        | ld r10, round_keys+12      | xor-add r14, r10, r5, r14
    xor-add r5, r11, r6, r15   | xor-add r6, r12, r7, r5    | xor-add r7, r13, r8, r10
    xor r8, r3, 0              | nop                        | nop
loop_8:
    rol-and r10, r14, 2, r4    | rol-and r11, r14, 26, r4   | rol-and r12, r14, 10, r4
    ld r10, box(r10)           | ld r11, box+1024(r11)      | rol-and r13, r14, 18, r4
    xor-add r5, r5, r10, r11   | ld r10, box(r13)           | ld r11, box+1024(r12)
    rol-and r12, r5, 2, r4     | rol-and r13, r5, 26, r4    | rol-and r15, r5, 18, r4
    add r6, r6, r10            | ld r10, box(r12)           | ld r12, box+1024(r13)
    xor-add r6, r6, r10, r12   | ld r10, box(r15)           | rol-and r12, r5, 10, r4
    xor-add r10, r7, r11, r10  | rol-and r13, r6, 2, r4     | rol-and r15, r6, 26, r4
    ld r13, box(r13)           | ld r15, box+1024(r15)      | rol-and r16, r6, 10, r4
    xor-add r10, r10, r13, r15 | rol-and r13, r6, 18, r4    | ld r15, box+1024(r16)
    ror r14, r14, 24           | rol-and r16, r10, 2, r4    | rol-and r17, r10, 10, r4
    ld r13, box(r13)           | rol-and r18, r10, 26, r4   | rol-and r19, r10, 18, r4
    ld r16, box(r16)           | ld r18, box+1024(r18)      | ld r19, box(r19)
    xor-add r5, r7, r11, r14   | ld r7, box+1024(r12)       | ror r11, r5, 24
    add r5, r11, r6            | xor-add r10, r5, r7, r13   | ror r7, r10, 24
    xor-add r14, r10, r16, r18 | xor-add r5, r5, r15, r19   | ld r10, box+1024(r17)
    add r8, r8, 1              | ror-xor r6, r6, 24, r10    | bne r8, 0, loop_8
    xor r6, r1, 0              | xor r7, r7, 0              | xor r8, r6, 0
    xor r5, r14, 0             | xor r10, r5, 0             | nop
rounds_26:
    .rounds 1 bound 7
    rol r7, r5, 13             | ld r11, round_keys+84(r6)  | xor r12, r7, 0
    add r6, r6, 8              | mul r11, r7, r11           | ld r13, round_keys+80(r6)
    add r5, r5, r13            | nop                        | nop
    rol-and r13, r5, 2, r2     | nop                        | nop
    rol r13, r11, 10           | ld r14, box(r13)           | nop
    rol r8, r11, 5             | xor r14, r14, r13          | xor r15, r8, 0
    xor-rol r5, r8, r14, r13   | rol r11, r5, r8            | rol-xor r8, r11, 10, r12
    add r5, r10, r5            | add r10, r15, r11          | bne r6, 0, rounds_26
    xor r5, r1, 0              | xor r6, r7, 0              | xor r7, r5, 0
    xor r8, r8, 0              | xor r10, r10, 0            | nop
rounds_36:
    .rounds 1 bound 5
    add r5, r5, 8              | rol r6, r7, 13             | xor r11, r6, 0
    ld r12, round_keys+136(r5) | ld r13, round_keys+140(r5) | nop
    add r7, r7, r12            | mul r12, r6, r13           | nop
    rol-and r13, r7, 2, r2     | nop                        | nop
    ld r13, box(r13)           | nop                        | nop
    rol r13, r12, 5            | rol r14, r12, 10           | rol-xor r15, r12, 5, r13
    xor-rol r10, r14, r15, r14 | rol r12, r7, r13           | rol-xor r7, r12, 10, r10
    add r8, r11, r10           | add r10, r8, r12           | bne r5, 0, rounds_36
    xor r5, r3, 0              | xor r7, r7, 0              | xor r8, r8, 0
    xor r6, r10, 0             | xor r10, r6, 0             | nop
loop_46:
    rol-and r11, r7, 18, r4    | rol-and r12, r7, 2, r4     | rol-and r13, r7, 10, r4
    ld r11, box+1024(r11)      | ld r12, box+1024(r12)      | ld r13, box(r13)
    sub r8, r10, r11           | xor r10, r6, r12           | sub r11, r8, r13
    rol-and r6, r10, 26, r4    | rol-and r12, r10, 2, r4    | xor-rol r13, r6, r12, 24
    ld r6, box(r6)             | ld r12, box+1024(r12)      | rol-and r14, r10, 10, r4
    rol-and r11, r7, 26, r4    | ld r12, box(r14)           | xor-sub r14, r11, r12, r13
    rol r7, r7, 24             | rol-and r10, r10, 18, r4   | rol-and r15, r14, 10, r4
    ld r11, box(r11)           | rol-and r15, r14, 2, r4    | ld r16, box(r15)
    ld r8, box+1024(r10)       | xor-sub r10, r8, r11, r12  | ld r11, box+1024(r15)
    sub-xor r6, r7, r8, r6     | rol-and r7, r14, 18, r4    | rol-and r8, r14, 26, r4
    ld r6, box+1024(r7)        | ld r7, box(r8)             | sub r8, r6, r16
    sub-xor r6, r13, r6, r7    | rol r10, r14, 24           | xor-sub r11, r10, r11, r8
    rol-and r7, r11, 26, r4    | rol-and r12, r11, 2, r4    | rol-and r13, r11, 10, r4
    rol-and r7, r11, 18, r4    | ld r12, box(r7)            | ld r14, box+1024(r12)
    ld r8, box+1024(r7)        | xor r7, r8, r14            | ld r13, box(r13)
    sub-xor r8, r10, r8, r12   | sub r6, r6, r13            | rol r10, r11, 24
    add r5, r5, 1              | bne r5, 0, loop_46         | nop
    add r9, r9, 16             | ld r5, round_keys+144      | ld r11, round_keys+148
    ld r7, round_keys+152      | ld r12, round_keys+156     | sub r5, r7, r5
    sub r6, r6, r11            | sub r7, r8, r7             | sub r8, r10, r12
    st r5, message-16(r9)      | st r6, message-12(r9)      | st r7, message-8(r9)
    st r8, message-4(r9)       | bne r9, r0, loop_3         | nop
    st r5, iv                  | st r6, iv+4                | st r7, iv+8
    st r8, iv+12               | nop                        | nop
