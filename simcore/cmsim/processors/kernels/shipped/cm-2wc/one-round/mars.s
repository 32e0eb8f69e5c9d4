; mars on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -2                  | li r2, -64
    li r3, 2044                | li r4, -1
    li r5, 1020                | ld r6, iv
    ld r7, iv+4                | ld r8, iv+8
    ld r9, iv+12               | xor r10, 0, 0
loop_5:
    ld r11, message(r10)       | ld r12, message+4(r10)
    ld r13, message+8(r10)     | ld r14, message+12(r10)
    ld r15, round_keys         | ld r16, round_keys+4
    ld r17, round_keys+8       | ld r18, round_keys+12
    xor-add r6, r11, r6, r15   | xor-add r7, r12, r7, r16
    xor-add r8, r13, r8, r17   | xor-add r9, r14, r9, r18
    xor r11, r4, 0             | nop
loop_12:
    rol-and r12, r6, 2, r5     | rol-and r13, r6, 26, r5
    ld r12, box(r12)           | ld r13, box+1024(r13)
    xor-add r7, r7, r12, r13   | rol-and r12, r6, 18, r5
    ld r12, box(r12)           | rol-and r13, r7, 26, r5
    ld r13, box+1024(r13)      | rol-and r14, r7, 18, r5
    add r8, r8, r12            | ld r12, box(r14)
    rol-and r14, r7, 2, r5     | ror r15, r7, 24
    rol-and r14, r6, 10, r5    | ld r16, box(r14)
    ror r6, r6, 24             | xor-add r8, r8, r16, r13
    rol-and r13, r8, 2, r5     | rol-and r16, r8, 26, r5
    ld r13, box(r13)           | ld r16, box+1024(r16)
    ld r14, box+1024(r14)      | rol-and r17, r8, 10, r5
    xor-add r6, r9, r14, r6    | xor-add r9, r9, r14, r12
    xor-add r12, r9, r13, r16  | ld r13, box+1024(r17)
    rol-and r9, r8, 18, r5     | rol-and r14, r12, 2, r5
    ld r14, box(r9)            | ld r16, box(r14)
    rol-and r7, r7, 10, r5     | add r15, r15, r8
    ld r7, box+1024(r7)        | rol-and r9, r12, 10, r5
    ld r17, box+1024(r9)       | ror r9, r12, 24
    xor-add r6, r6, r7, r14    | ror-xor r8, r8, 24, r17
    rol-and r7, r12, 26, r5    | rol-and r12, r12, 18, r5
    ld r7, box+1024(r7)        | ld r12, box(r12)
    xor-add r6, r6, r16, r7    | xor-add r7, r15, r13, r12
    add r11, r11, 1            | bne r11, 0, loop_12
    xor r9, r2, 0              | xor r11, r9, 0
    xor r6, r8, 0              | xor r8, r6, 0
    xor r7, r7, 0              | nop
rounds_39:
    .rounds 1 bound 8
    ld r12, round_keys+84(r9)  | xor r13, r11, 0
    rol r11, r8, 13            | ld r14, round_keys+80(r9)
    add r8, r8, r14            | mul r12, r11, r12
    add r9, r9, 8              | rol-and r14, r8, 2, r3
    ld r14, box(r14)           | xor r15, r6, 0
    rol r13, r12, 5            | rol-xor r6, r12, 10, r13
    rol r12, r12, 10           | xor r14, r14, r13
    xor-rol r8, r12, r14, r12  | rol r12, r8, r13
    add r8, r7, r8             | add r7, r15, r12
    bne r9, 0, rounds_39       | nop
    xor r9, r2, 0              | xor r11, r11, 0
    xor r6, r8, 0              | xor r8, r6, 0
    xor r7, r7, 0              | nop
rounds_52:
    .rounds 1 bound 8
    ld r12, round_keys+144(r9) | ld r13, round_keys+148(r9)
    rol r11, r6, 13            | xor r14, r11, 0
    add r6, r6, r12            | mul r12, r11, r13
    add r9, r9, 8              | rol-and r13, r6, 2, r3
    ld r13, box(r13)           | nop
    rol r15, r12, 5            | rol r16, r12, 10
    xor-xor r6, r15, r16, r13  | rol r13, r6, r15
    rol r7, r6, r16            | rol-xor r6, r12, 10, r7
    add r8, r14, r7            | add r7, r8, r13
    bne r9, 0, rounds_52       | nop
    xor r9, r1, 0              | xor r11, r11, 0
    xor r7, r8, 0              | xor r8, r7, 0
    xor r6, r6, 0              | nop
loop_65:
    rol-and r12, r6, 2, r5     | rol-and r13, r6, 10, r5
    ld r12, box+1024(r12)      | ld r13, box(r13)
    xor r8, r8, r12            | xor-rol r12, r8, r12, 24
    rol-and r14, r6, 26, r5    | rol-and r15, r8, 2, r5
    sub r7, r7, r13            | ld r13, box+1024(r15)
    ld r7, box(r14)            | xor-sub r13, r7, r13, r12
    rol-and r14, r6, 18, r5    | rol-and r15, r13, 10, r5
    ld r14, box+1024(r14)      | rol-and r16, r8, 10, r5
    sub-xor r7, r11, r14, r7   | rol-and r11, r13, 2, r5
    ld r11, box+1024(r11)      | rol r14, r13, 24
    rol-and r17, r8, 26, r5    | rol-and r18, r13, 18, r5
    ld r13, box(r16)           | rol-and r16, r13, 26, r5
    rol r6, r6, 24             | rol-and r8, r8, 18, r5
    ld r7, box(r17)            | sub-xor r11, r7, r13, r11
    ld r8, box+1024(r8)        | ld r13, box(r15)
    sub-xor r6, r6, r8, r7     | ld r7, box+1024(r18)
    sub r6, r12, r7            | sub r12, r6, r13
    ld r7, box(r16)            | sub r8, r11, r12
    add r9, r9, 1              | rol r11, r8, 24
    rol-and r13, r8, 2, r5     | rol-and r15, r8, 10, r5
    rol-and r8, r8, 18, r5     | rol-and r16, r8, 26, r5
    ld r8, box+1024(r8)        | ld r16, box(r16)
    ld r13, box+1024(r13)      | ld r15, box(r15)
    sub-xor r7, r14, r8, r16   | xor-sub r8, r6, r7, r15
    xor r6, r12, r13           | bne r9, 0, loop_65
    add r10, r10, 16           | ld r9, round_keys+144
    ld r12, round_keys+148     | ld r13, round_keys+152
    ld r9, round_keys+156      | sub r6, r6, r9
    sub r7, r8, r12            | sub r8, r7, r13
    sub r9, r11, r9            | st r6, message-16(r10)
    st r7, message-12(r10)     | st r8, message-8(r10)
    st r9, message-4(r10)      | bne r10, r0, loop_5
    st r6, iv                  | st r7, iv+4
    st r8, iv+8                | st r9, iv+12
