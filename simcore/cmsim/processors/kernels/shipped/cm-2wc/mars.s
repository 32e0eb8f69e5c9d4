; mars on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -64                 | li r2, 2044
    li r3, -1                  | li r4, 1020
    ld r5, iv                  | ld r6, iv+4
    ld r7, iv+8                | ld r8, iv+12
    xor r9, 0, 0               | nop
loop_5:
    ld r10, message(r9)        | ld r11, message+4(r9)
    ld r12, message+8(r9)      | ld r13, message+12(r9)
    ld r14, round_keys         | ld r15, round_keys+4
    ld r16, round_keys+8       | ld r17, round_keys+12
    xor-add r5, r10, r5, r14   | xor-add r6, r11, r6, r15
    xor-add r7, r12, r7, r16   | xor-add r8, r13, r8, r17
    xor r10, r3, 0             | nop
loop_12:
    rol-and r11, r5, 2, r4     | rol-and r12, r5, 26, r4
    ld r11, box(r11)           | ld r12, box+1024(r12)
    xor-add r6, r6, r11, r12   | rol-and r11, r5, 18, r4
    ld r11, box(r11)           | rol-and r12, r6, 26, r4
    ld r12, box+1024(r12)      | rol-and r13, r6, 18, r4
    add r7, r7, r11            | ld r11, box(r13)
    rol-and r13, r6, 2, r4     | ror r14, r6, 24
    rol-and r13, r5, 10, r4    | ld r15, box(r13)
    ror r5, r5, 24             | xor-add r7, r7, r15, r12
    rol-and r12, r7, 2, r4     | rol-and r15, r7, 26, r4
    ld r12, box(r12)           | ld r15, box+1024(r15)
    ld r13, box+1024(r13)      | rol-and r16, r7, 10, r4
    xor-add r5, r8, r13, r5    | xor-add r8, r8, r13, r11
    xor-add r11, r8, r12, r15  | ld r12, box+1024(r16)
    rol-and r8, r7, 18, r4     | rol-and r13, r11, 2, r4
    ld r13, box(r8)            | ld r15, box(r13)
    rol-and r6, r6, 10, r4     | add r14, r14, r7
    ld r6, box+1024(r6)        | rol-and r8, r11, 10, r4
    ld r16, box+1024(r8)       | ror r8, r11, 24
    xor-add r5, r5, r6, r13    | ror-xor r7, r7, 24, r16
    rol-and r6, r11, 26, r4    | rol-and r11, r11, 18, r4
    ld r6, box+1024(r6)        | ld r11, box(r11)
    xor-add r5, r5, r15, r6    | xor-add r6, r14, r12, r11
    add r10, r10, 1            | bne r10, 0, loop_12
    xor r8, r1, 0              | xor r10, r8, 0
    xor r5, r6, 0              | xor r6, r5, 0
    xor r7, r7, 0              | nop
rounds_39:
    .rounds 2 bound 15
    rol r11, r6, 13            | ld r12, round_keys+84(r8)
    ld r12, round_keys+80(r8)  | mul r13, r11, r12
    add r8, r8, 16             | add r6, r6, r12
    rol-and r12, r6, 2, r2     | ld r14, round_keys+76(r8)
    rol r13, r13, 5            | rol r15, r13, 10
    ld r12, box(r12)           | xor r16, r13, r15
    xor-rol r6, r12, r16, r15  | rol r12, r6, r13
    add r5, r5, r6             | xor r6, r10, r15
    rol r10, r5, 13            | ld r13, round_keys+72(r8)
    add r5, r5, r13            | mul r13, r10, r14
    rol-and r7, r5, 2, r2      | add r12, r7, r12
    ld r7, box(r7)             | nop
    rol r14, r13, 5            | rol r15, r13, 10
    xor r5, r14, r15           | rol r14, r5, r14
    xor-rol r6, r7, r5, r15    | add r5, r6, r14
    add r6, r6, r12            | rol-xor r7, r13, 10, r11
    bne r8, 0, rounds_39       | nop
    xor r8, r1, 0              | xor r10, r10, 0
    xor r5, r6, 0              | xor r6, r5, 0
    xor r7, r7, 0              | nop
rounds_59:
    .rounds 2 bound 14
    add r8, r8, 16             | nop
    rol r11, r5, 13            | ld r12, round_keys+132(r8)
    ld r12, round_keys+128(r8) | mul r13, r11, r12
    add r5, r5, r12            | ld r12, round_keys+140(r8)
    rol-and r14, r5, 2, r2     | ld r15, round_keys+136(r8)
    rol r14, r13, 10           | ld r16, box(r14)
    rol-xor r15, r13, 5, r14   | xor-add r17, r6, r14, r15
    xor-rol r10, r6, r14, 13   | xor r6, r10, 0
    mul r12, r10, r12          | rol-and r18, r17, 2, r2
    rol r13, r13, 5            | xor-rol r14, r16, r15, r14
    rol r5, r5, r13            | ld r13, box(r18)
    rol r6, r12, 5             | add r14, r6, r14
    rol r12, r12, 10           | xor r13, r13, r6
    xor-rol r13, r12, r13, r12 | rol r6, r17, r6
    add-xor r5, r7, r5, r12    | add r6, r6, r14
    add r7, r11, r13           | bne r8, 0, rounds_59
    xor r8, r3, 0              | xor r10, r10, 0
    xor r5, r5, 0              | xor r7, r7, 0
    xor r6, r6, 0              | nop
loop_78:
    rol-and r11, r5, 2, r4     | rol-and r12, r5, 10, r4
    ld r11, box+1024(r11)      | ld r12, box(r12)
    xor r6, r6, r11            | xor-rol r11, r6, r11, 24
    rol-and r13, r5, 26, r4    | rol-and r14, r6, 2, r4
    sub r7, r7, r12            | ld r12, box+1024(r14)
    ld r7, box(r13)            | xor-sub r12, r7, r12, r11
    rol-and r13, r5, 18, r4    | rol-and r14, r12, 10, r4
    ld r13, box+1024(r13)      | rol-and r15, r6, 10, r4
    sub-xor r7, r10, r13, r7   | rol-and r10, r12, 2, r4
    ld r10, box+1024(r10)      | rol r13, r12, 24
    rol-and r16, r6, 26, r4    | rol-and r17, r12, 18, r4
    ld r12, box(r15)           | rol-and r15, r12, 26, r4
    rol r5, r5, 24             | rol-and r6, r6, 18, r4
    ld r7, box(r16)            | sub-xor r10, r7, r12, r10
    ld r6, box+1024(r6)        | ld r12, box(r14)
    sub-xor r5, r5, r6, r7     | ld r6, box+1024(r17)
    sub r6, r11, r6            | sub r5, r5, r12
    ld r7, box(r15)            | sub r11, r10, r5
    rol-and r12, r11, 18, r4   | rol r10, r11, 24
    rol-and r14, r11, 2, r4    | rol-and r15, r11, 10, r4
    ld r11, box+1024(r12)      | rol-and r12, r11, 26, r4
    ld r12, box(r12)           | ld r14, box+1024(r14)
    xor r5, r5, r14            | ld r14, box(r15)
    sub-xor r7, r13, r11, r12  | xor-sub r6, r6, r7, r14
    add r8, r8, 1              | bne r8, 0, loop_78
    add r9, r9, 16             | ld r8, round_keys+144
    ld r11, round_keys+148     | ld r12, round_keys+152
    ld r8, round_keys+156      | sub r5, r5, r8
    sub r6, r6, r11            | sub r7, r7, r12
    sub r8, r10, r8            | st r5, message-16(r9)
    st r6, message-12(r9)      | st r7, message-8(r9)
    st r8, message-4(r9)       | bne r9, r0, loop_5
    st r5, iv                  | st r6, iv+4
    st r7, iv+8                | st r8, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.table box
    li r1, 2044               | li r2, 1020
    ld r3, iv                 | ld r4, iv+4
    ld r5, iv+8               | ld r6, iv+12
    xor r7, 0, 0              | nop
loop_4:
    ld r8, message(r7)        | ld r9, round_keys
    xor-add r3, r8, r3, r9    | ld r8, message+4(r7)
    ld r9, round_keys+4       | rol-and r10, r3, 2, r2
    rol-and r4, r3, 26, r2    | xor-add r8, r8, r4, r9
    ld r4, box(r10)           | ld r9, box+1024(r4)
    ld r10, message+8(r7)     | ld r11, round_keys+8
    xor-add r4, r8, r4, r9    | rol-and r8, r3, 18, r2
    xor-add r5, r10, r5, r11  | ld r8, box(r8)
    rol-and r9, r4, 26, r2    | rol-and r10, r4, 2, r2
    ld r5, box+1024(r9)       | add r8, r5, r8
    ld r9, box(r10)           | ld r10, message+12(r7)
    ld r11, round_keys+12     | rol-and r12, r4, 18, r2
    rol-and r5, r3, 10, r2    | xor-add r8, r8, r9, r5
    xor-add r6, r10, r6, r11  | ld r9, box(r12)
    rol-and r10, r8, 2, r2    | rol-and r11, r8, 26, r2
    ld r5, box+1024(r5)       | ld r10, box(r10)
    ld r9, box+1024(r11)      | xor-add r11, r6, r5, r9
    ror r3, r3, 24            | xor-add r9, r11, r10, r9
    rol-and r10, r8, 18, r2   | rol-and r11, r4, 10, r2
    xor-add r3, r6, r5, r3    | rol-and r5, r9, 2, r2
    ld r6, box(r10)           | ld r10, box+1024(r11)
    rol-and r5, r9, 26, r2    | ld r11, box(r5)
    xor-add r3, r3, r10, r6   | ld r5, box+1024(r5)
    ror r4, r4, 24            | rol-and r6, r8, 10, r2
    rol-and r3, r9, 18, r2    | xor-add r5, r3, r11, r5
    ld r4, box+1024(r6)       | add r6, r4, r8
    ld r3, box(r3)            | rol-and r10, r5, 2, r2
    rol-and r11, r5, 26, r2   | rol-and r12, r9, 10, r2
    xor-add r3, r6, r4, r3    | ld r4, box(r10)
    ld r6, box+1024(r11)      | ld r10, box+1024(r12)
    xor-add r3, r3, r4, r6    | rol-and r4, r5, 18, r2
    ror-xor r4, r8, 24, r10   | ld r6, box(r4)
    rol-and r8, r3, 26, r2    | rol-and r10, r3, 2, r2
    ld r4, box+1024(r8)       | add r6, r4, r6
    ld r8, box(r10)           | rol-and r10, r3, 18, r2
    rol-and r4, r5, 10, r2    | xor-add r6, r6, r8, r4
    ror r8, r9, 24            | ld r9, box(r10)
    rol-and r10, r6, 2, r2    | rol-and r11, r6, 26, r2
    ld r4, box+1024(r4)       | ld r10, box(r10)
    ld r9, box+1024(r11)      | xor-add r11, r8, r4, r9
    ror r5, r5, 24            | xor-add r9, r11, r10, r9
    rol-and r10, r6, 18, r2   | rol-and r11, r3, 10, r2
    xor-add r4, r8, r4, r5    | rol-and r5, r9, 2, r2
    ld r8, box(r10)           | ld r10, box+1024(r11)
    rol-and r5, r9, 26, r2    | ld r11, box(r5)
    xor-add r4, r4, r10, r8   | ld r5, box+1024(r5)
    xor-add r4, r4, r11, r5   | ld r5, round_keys+20
    rol r8, r4, 13            | ld r10, round_keys+16
    mul r4, r8, r5            | add r5, r4, r10
    ror r3, r3, 24            | rol-and r10, r6, 10, r2
    rol-and r11, r9, 18, r2   | rol-and r12, r5, 2, r1
    rol r4, r4, 5             | rol r13, r4, 10
    ld r3, box+1024(r10)      | add r10, r3, r6
    ld r11, box(r11)          | ld r12, box(r12)
    xor r3, r4, r13           | xor-add r10, r10, r3, r11
    xor-rol r3, r12, r3, r13  | ld r11, round_keys+28
    add r3, r10, r3           | ld r10, round_keys+24
    rol r12, r3, 13           | rol-and r14, r9, 10, r2
    mul r3, r12, r11          | add r10, r3, r10
    ld r11, box+1024(r14)     | rol-and r14, r10, 2, r1
    ror-xor r4, r6, 24, r11   | rol r5, r5, r4
    rol r6, r3, 5             | rol r11, r3, 10
    ld r14, box(r14)          | xor r15, r6, r11
    add r4, r4, r5            | xor-rol r5, r14, r15, r11
    add r4, r5, r4            | ld r5, round_keys+36
    rol r11, r4, 13           | ld r14, round_keys+32
    mul r4, r11, r5           | add r5, r4, r14
    rol-and r9, r5, 2, r1     | ror-xor r13, r9, 24, r13
    rol r6, r10, r6           | ld r9, box(r9)
    rol r4, r4, 5             | rol r10, r4, 10
    xor r6, r4, r10           | add r13, r13, r6
    xor-rol r6, r9, r6, r10   | ld r9, round_keys+44
    add r6, r13, r6           | ld r13, round_keys+40
    rol r6, r6, 13            | add r13, r6, r13
    mul r9, r6, r9            | rol-and r14, r13, 2, r1
    rol-xor r3, r3, 10, r8    | rol r4, r5, r4
    ld r3, box(r14)           | add r4, r3, r4
    rol r5, r9, 5             | rol r8, r9, 10
    xor r14, r5, r8           | ld r15, round_keys+52
    xor-rol r3, r3, r14, r8   | ld r8, round_keys+48
    add r3, r3, r4            | rol r4, r13, r5
    rol r3, r3, 13            | add r5, r3, r8
    mul r8, r3, r15           | rol-and r13, r5, 2, r1
    ld r4, box(r13)           | xor-add r10, r12, r10, r4
    ld r12, round_keys+60     | ld r13, round_keys+56
    rol r8, r8, 5             | rol r14, r8, 10
    xor r9, r8, r14           | rol-xor r11, r9, 10, r11
    xor-rol r4, r4, r9, r14   | rol r5, r5, r8
    add r4, r10, r4           | add r5, r11, r5
    rol r4, r4, 13            | add r8, r4, r13
    mul r9, r4, r12           | rol-and r10, r8, 2, r1
    ld r10, box(r10)          | ld r11, round_keys+68
    ld r12, round_keys+64     | ld r13, round_keys+76
    rol r15, r9, 5            | rol r16, r9, 10
    xor r8, r15, r16          | rol r15, r8, r15
    xor-rol r6, r10, r8, r16  | xor-add r8, r6, r14, r15
    add r5, r6, r5            | ld r6, round_keys+72
    rol r5, r5, 13            | add r10, r5, r12
    mul r11, r5, r11          | rol-and r12, r10, 2, r1
    ld r3, box(r12)           | rol-xor r9, r9, 10, r3
    ld r12, round_keys+84     | ld r14, round_keys+92
    rol r11, r11, 5           | rol r15, r11, 10
    xor r10, r11, r15         | rol r11, r10, r11
    xor-rol r3, r3, r10, r15  | add r9, r9, r11
    add r3, r8, r3            | ld r8, round_keys+80
    rol r3, r3, 13            | add r6, r3, r6
    mul r10, r3, r13          | rol-and r11, r6, 2, r1
    ld r11, box(r11)          | ld r13, round_keys+100
    ld r16, round_keys+88     | ld r17, round_keys+108
    rol r18, r10, 5           | rol r19, r10, 10
    xor r6, r18, r19          | rol r18, r6, r18
    xor-rol r4, r11, r6, r19  | xor-add r6, r4, r15, r18
    add r4, r4, r9            | rol-xor r5, r10, 10, r5
    rol r4, r4, 13            | add r8, r4, r8
    mul r9, r4, r12           | rol-and r10, r8, 2, r1
    ld r10, box(r10)          | ld r11, round_keys+96
    ld r12, round_keys+116    | ld r15, round_keys+104
    rol r18, r9, 10           | rol r19, r9, 5
    xor-rol r8, r6, r18, 13   | rol r19, r8, r19
    mul r9, r8, r14           | rol-xor r14, r9, 5, r18
    xor-add r6, r6, r18, r16  | xor-rol r10, r10, r14, r18
    xor-add r3, r3, 0, r10    | rol-and r10, r6, 2, r1
    rol r9, r9, 10            | rol r14, r9, 5
    add-xor r5, r5, r19, r9   | rol r6, r6, r14
    rol r3, r5, 13            | add r6, r6, r3
    mul r10, r3, r13          | ld r13, box(r10)
    xor r5, r13, r14          | add r11, r5, r11
    xor-rol r5, r9, r5, r9    | rol-and r9, r11, 2, r1
    rol r13, r10, 10          | rol r14, r10, 5
    xor-rol r4, r6, r13, 13   | add r5, r4, r5
    mul r11, r4, r17          | rol r14, r11, r14
    ld r9, box(r9)            | rol-xor r10, r10, 5, r13
    xor-add r6, r6, r13, r15  | xor-rol r9, r9, r10, r13
    rol r10, r11, 10          | rol r11, r11, 5
    add-xor r5, r5, r14, r10  | xor-add r8, r8, 0, r9
    rol r9, r5, 13            | rol r13, r6, r11
    mul r8, r9, r12           | add r12, r13, r8
    rol-and r6, r6, 2, r1     | ld r13, round_keys+124
    ld r6, box(r6)            | ld r14, round_keys+112
    rol r6, r8, 10            | xor r11, r6, r11
    xor-rol r10, r12, r6, 13  | xor-rol r11, r10, r11, r10
    mul r5, r10, r13          | add r13, r5, r14
    rol r3, r8, 5             | add r11, r3, r11
    rol r3, r13, r3           | rol-and r13, r13, 2, r1
    rol r14, r5, 10           | ld r15, round_keys+132
    add-xor r3, r11, r3, r14  | ld r11, round_keys+120
    rol r13, r3, 13           | ld r16, box(r13)
    rol-xor r8, r8, 5, r6     | mul r15, r13, r15
    xor-add r6, r12, r6, r11  | xor-rol r8, r16, r8, r6
    rol r4, r5, 5             | xor-add r5, r4, 0, r8
    rol r8, r6, r4            | rol r11, r15, 10
    add r5, r8, r5            | rol-and r6, r6, 2, r1
    ld r8, round_keys+140     | xor-rol r12, r5, r11, 13
    ld r6, box(r6)            | ld r16, round_keys+128
    mul r4, r12, r8           | xor r6, r6, r4
    add r3, r3, r16           | xor-rol r6, r14, r6, r14
    rol-and r8, r3, 2, r1     | ld r14, round_keys+136
    rol r6, r15, 5            | add r9, r9, r6
    ld r8, box(r8)            | rol-xor r15, r15, 5, r11
    xor-add r3, r5, r11, r14  | rol r5, r3, r6
    rol r6, r4, 10            | rol-and r14, r3, 2, r1
    xor-rol r4, r8, r15, r11  | rol r8, r4, 5
    add-xor r5, r9, r5, r6    | ld r9, box(r14)
    xor-add r3, r10, 0, r4    | rol r4, r3, r8
    rol-and r8, r5, 2, r2     | xor r9, r9, r8
    add r3, r4, r3            | ld r4, box+1024(r8)
    xor-rol r6, r6, r9, r6    | rol-and r8, r5, 10, r2
    xor r6, r3, r4            | add r9, r13, r6
    ld r8, box(r8)            | rol-and r10, r6, 2, r2
    xor-rol r3, r3, r4, 24    | sub r4, r9, r8
    ld r8, box+1024(r10)      | rol-and r9, r5, 26, r2
    xor-sub r4, r4, r8, r3    | rol-and r8, r5, 18, r2
    rol-and r10, r6, 26, r2   | rol-and r11, r6, 18, r2
    ld r9, box(r9)            | rol-and r13, r4, 10, r2
    ld r6, box+1024(r8)       | rol-and r8, r6, 10, r2
    rol-and r5, r4, 2, r2     | rol r14, r5, 24
    ld r10, box(r10)          | ld r11, box+1024(r11)
    sub-xor r5, r12, r6, r9   | ld r6, box+1024(r5)
    ld r8, box(r8)            | ld r9, box(r13)
    sub-xor r5, r14, r11, r10 | sub-xor r6, r5, r8, r6
    sub r5, r5, r9            | rol-and r8, r4, 18, r2
    sub r6, r6, r5            | rol-and r9, r4, 26, r2
    rol-and r8, r6, 2, r2     | ld r10, box+1024(r8)
    ld r8, box+1024(r8)       | rol-and r11, r6, 10, r2
    xor r3, r5, r8            | sub r5, r3, r10
    ld r8, box(r9)            | ld r9, box(r11)
    rol-and r10, r3, 2, r2    | rol-and r11, r6, 18, r2
    rol-and r5, r6, 26, r2    | xor-sub r8, r5, r8, r9
    ld r4, box+1024(r10)      | rol r9, r4, 24
    ld r5, box+1024(r11)      | ld r10, box(r5)
    rol-and r11, r3, 10, r2   | xor r12, r8, r4
    sub-xor r5, r9, r5, r10   | ld r9, box(r11)
    rol-and r4, r12, 2, r2    | xor-rol r8, r8, r4, 24
    sub r4, r5, r9            | ld r5, box+1024(r4)
    rol-and r4, r3, 26, r2    | xor-sub r5, r4, r5, r8
    rol-and r9, r3, 18, r2    | rol-and r10, r12, 26, r2
    rol-and r6, r12, 18, r2   | rol r11, r6, 24
    ld r4, box(r4)            | rol-and r13, r5, 10, r2
    ld r9, box+1024(r9)       | rol-and r12, r12, 10, r2
    rol-and r3, r5, 2, r2     | rol r14, r3, 24
    ld r6, box(r10)           | ld r10, box+1024(r6)
    sub-xor r3, r11, r9, r4   | ld r4, box+1024(r3)
    ld r9, box(r12)           | ld r11, box(r13)
    sub-xor r3, r14, r10, r6  | sub-xor r4, r3, r9, r4
    sub r3, r3, r11           | rol-and r6, r5, 18, r2
    sub r4, r4, r3            | rol-and r9, r5, 26, r2
    ld r6, box+1024(r6)       | rol-and r10, r4, 18, r2
    rol-and r11, r4, 10, r2   | rol-and r12, r4, 26, r2
    rol r5, r5, 24            | sub r6, r8, r6
    ld r8, box(r9)            | rol-and r9, r4, 2, r2
    ld r10, box+1024(r10)     | ld r12, box(r12)
    ld r4, box(r11)           | rol r11, r4, 24
    ld r5, box+1024(r9)       | sub-xor r9, r5, r10, r12
    xor-sub r4, r6, r8, r4    | ld r6, round_keys+144
    ld r8, round_keys+148     | ld r10, round_keys+152
    ld r12, round_keys+156    | add r7, r7, 16
    xor-sub r3, r3, r5, r6    | sub r4, r4, r8
    sub r5, r9, r10           | sub r6, r11, r12
    st r3, message-16(r7)     | st r4, message-12(r7)
    st r5, message-8(r7)      | st r6, message-4(r7)
    bne r7, r0, loop_4        | nop
    st r3, iv                 | st r4, iv+4
    st r5, iv+8               | st r6, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.table box
    li r1, 64                  | li r2, 2044
    li r3, -2                  | li r4, 1020
    ld r5, iv                  | ld r6, iv+4
    ld r7, iv+8                | ld r8, iv+12
    xor r9, 0, 0               | nop
loop_5:
    ld r10, message(r9)        | ld r11, message+4(r9)
    ld r12, message+8(r9)      | ld r13, message+12(r9)
    ld r14, round_keys+144     | ld r15, round_keys+148
    ld r16, round_keys+152     | ld r17, round_keys+156
    add r14, r10, r14          | add r15, r11, r15
    add r16, r12, r16          | add r17, r13, r17
    xor r18, r3, 0             | nop
loop_12:
    add r18, r18, 1            | ror r17, r17, 24
    rol-and r19, r17, 26, r4   | rol-and r20, r17, 2, r4
    ld r20, box+1024(r20)      | rol-and r21, r17, 10, r4
    ld r19, box(r19)           | rol-and r22, r17, 18, r4
    ld r21, box+1024(r22)      | ld r22, box(r21)
    xor-add r15, r16, r19, r21 | add r16, r15, r22
    xor-add r15, r14, r20, r17 | ror r17, r15, 24
    rol-and r19, r17, 18, r4   | rol-and r21, r17, 10, r4
    rol-and r19, r17, 26, r4   | ld r22, box+1024(r19)
    ld r19, box(r19)           | rol-and r23, r17, 2, r4
    xor-add r19, r16, r19, r22 | ld r16, box(r21)
    xor-add r14, r14, r20, r16 | ror r16, r19, 24
    rol-and r20, r16, 26, r4   | rol-and r21, r16, 18, r4
    ld r20, box(r20)           | ld r21, box+1024(r21)
    xor-add r14, r14, r20, r21 | rol-and r20, r16, 2, r4
    ld r21, box+1024(r23)      | ror r14, r14, 24
    add r17, r17, r19          | rol-and r22, r14, 10, r4
    ld r20, box+1024(r20)      | ld r22, box(r22)
    rol-and r17, r16, 10, r4   | xor-add r16, r17, r20, r22
    ld r17, box(r17)           | rol-and r20, r14, 26, r4
    xor-add r15, r15, r21, r17 | ld r17, box(r20)
    rol-and r20, r14, 18, r4   | rol-and r21, r14, 2, r4
    ld r20, box+1024(r20)      | ld r21, box+1024(r21)
    xor-add r17, r15, r17, r20 | ror-xor r15, r19, 24, r21
    bne r18, 0, loop_12        | nop
    xor r14, r1, 0             | xor r18, r14, 0
    xor r15, r15, 0            | xor r17, r17, 0
    xor r16, r16, 0            | nop
rounds_40:
    .rounds 2 bound 15
    ld r19, round_keys+72(r14) | ld r20, round_keys+76(r14)
    ror r17, r17, 13           | mul r20, r17, r20
    sub r14, r14, 16           | add r19, r17, r19
    rol-and r21, r19, 2, r2    | ld r22, round_keys+80(r14)
    ld r21, box(r21)           | ld r23, round_keys+84(r14)
    rol r21, r20, 10           | rol-xor r24, r20, 5, r21
    xor-rol r18, r21, r24, r21 | xor r21, r18, r21
    rol r16, r20, 5            | sub r18, r16, r18
    ror r18, r18, 13           | mul r20, r18, r23
    rol r16, r19, r16          | add r19, r18, r22
    sub r16, r15, r16          | rol-and r22, r19, 2, r2
    rol r17, r20, 10           | rol-xor r15, r20, 10, r17
    ld r22, box(r22)           | rol-xor r23, r20, 5, r17
    rol r17, r20, 5            | xor-rol r20, r22, r23, r17
    rol r16, r19, r17          | sub r17, r16, r20
    sub r16, r21, r16          | bne r14, 0, rounds_40
    xor r14, r1, 0             | xor r18, r18, 0
    xor r15, r16, 0            | xor r16, r15, 0
    xor r17, r17, 0            | nop
rounds_59:
    .rounds 2 bound 15
    ld r19, round_keys+8(r14)  | ld r20, round_keys+12(r14)
    ror r17, r17, 13           | mul r20, r17, r20
    sub r14, r14, 16           | add r19, r17, r19
    rol-and r21, r19, 2, r2    | ld r22, round_keys+20(r14)
    rol-xor r15, r20, 10, r15  | ld r23, round_keys+16(r14)
    ld r21, box(r21)           | mul r22, r15, r22
    rol r21, r20, 10           | rol-xor r24, r20, 5, r21
    rol r20, r20, 5            | xor-rol r21, r21, r24, r21
    rol r24, r22, 5            | rol r25, r22, 10
    sub r15, r18, r21          | ror r18, r15, 13
    add r21, r18, r23          | rol-xor r22, r22, 10, r24
    rol-and r21, r21, 2, r2    | rol r23, r21, r24
    ld r21, box(r21)           | sub r15, r15, r23
    rol r19, r19, r20          | xor-rol r20, r21, r22, r25
    sub r16, r17, r20          | sub-xor r17, r16, r19, r25
    bne r14, 0, rounds_59      | nop
    xor r14, r3, 0             | xor r18, r18, 0
    xor r16, r17, 0            | xor r17, r16, 0
    xor r15, r15, 0            | nop
loop_78:
    add r14, r14, 1            | rol r16, r16, 24
    rol-and r19, r16, 2, r4    | rol-and r20, r16, 18, r4
    rol-and r21, r16, 26, r4   | rol-and r22, r16, 10, r4
    ld r21, box+1024(r21)      | ld r22, box+1024(r22)
    ld r15, box(r20)           | xor-rol r20, r15, r22, 24
    sub r15, r17, r15          | rol-and r17, r20, 10, r4
    sub r17, r18, r21          | ld r18, box+1024(r17)
    rol-and r15, r20, 26, r4   | xor-sub r18, r15, r18, r20
    rol-and r18, r20, 18, r4   | rol r21, r18, 24
    rol-and r18, r20, 2, r4    | ld r22, box(r18)
    ld r19, box(r19)           | rol-and r23, r21, 10, r4
    ld r15, box+1024(r15)      | ld r18, box(r18)
    rol-and r23, r21, 18, r4   | ld r24, box+1024(r23)
    sub-xor r15, r16, r15, r18 | ld r16, box(r23)
    xor-sub r15, r17, r19, r22 | sub r16, r15, r16
    rol-and r15, r21, 26, r4   | xor-sub r17, r15, r24, r16
    ld r15, box+1024(r15)      | rol r18, r17, 24
    sub r15, r20, r15          | rol-and r17, r18, 10, r4
    rol-and r17, r21, 2, r4    | ld r19, box+1024(r17)
    rol-and r20, r18, 26, r4   | rol-and r22, r18, 18, r4
    rol-and r19, r18, 2, r4    | xor r16, r16, r19
    ld r19, box+1024(r20)      | ld r20, box(r19)
    ld r17, box(r17)           | ld r22, box(r22)
    sub-xor r17, r21, r19, r20 | xor-sub r15, r15, r17, r22
    bne r14, 0, loop_78        | nop
    add r9, r9, 16             | ld r14, round_keys
    ld r19, round_keys+4       | ld r20, round_keys+8
    ld r5, round_keys+12       | sub-xor r14, r18, r14, r5
    sub-xor r6, r17, r19, r6   | sub-xor r7, r15, r20, r7
    sub-xor r5, r16, r5, r8    | st r14, message-16(r9)
    st r6, message-12(r9)      | st r7, message-8(r9)
    st r5, message-4(r9)       | xor r5, r10, 0
    xor r6, r11, 0             | xor r7, r12, 0
    xor r8, r13, 0             | bne r9, r0, loop_5
    st r5, iv                  | st r6, iv+4
    st r7, iv+8                | st r8, iv+12

.kernel ecb encrypt
.context round_keys 160
.table box
    li r1, -64                 | li r2, 2044
    li r3, -1                  | li r4, 1020
    xor r5, 0, 0               | nop
loop_3:
    ld r6, message(r5)         | ld r7, message+4(r5)
    ld r8, message+8(r5)       | ld r9, message+12(r5)
    ld r10, round_keys         | ld r11, round_keys+4
    ld r12, round_keys+8       | ld r13, round_keys+12
    add r6, r6, r10            | add r7, r7, r11
    add r8, r8, r12            | add r9, r9, r13
    xor r10, r3, 0             | nop
loop_10:
    rol-and r11, r6, 2, r4     | rol-and r12, r6, 26, r4
    ld r11, box(r11)           | ld r12, box+1024(r12)
    xor-add r7, r7, r11, r12   | rol-and r11, r6, 18, r4
    ld r11, box(r11)           | rol-and r12, r7, 26, r4
    ld r12, box+1024(r12)      | rol-and r13, r7, 18, r4
    add r8, r8, r11            | ld r11, box(r13)
    rol-and r13, r7, 2, r4     | ror r14, r7, 24
    rol-and r13, r6, 10, r4    | ld r15, box(r13)
    ror r6, r6, 24             | xor-add r8, r8, r15, r12
    rol-and r12, r8, 2, r4     | rol-and r15, r8, 26, r4
    ld r12, box(r12)           | ld r15, box+1024(r15)
    ld r13, box+1024(r13)      | rol-and r16, r8, 10, r4
    xor-add r6, r9, r13, r6    | xor-add r9, r9, r13, r11
    xor-add r11, r9, r12, r15  | ld r12, box+1024(r16)
    rol-and r9, r8, 18, r4     | rol-and r13, r11, 2, r4
    ld r13, box(r9)            | ld r15, box(r13)
    rol-and r7, r7, 10, r4     | add r14, r14, r8
    ld r7, box+1024(r7)        | rol-and r9, r11, 10, r4
    ld r16, box+1024(r9)       | ror r9, r11, 24
    xor-add r6, r6, r7, r13    | ror-xor r8, r8, 24, r16
    rol-and r7, r11, 26, r4    | rol-and r11, r11, 18, r4
    ld r7, box+1024(r7)        | ld r11, box(r11)
    xor-add r6, r6, r15, r7    | xor-add r7, r14, r12, r11
    add r10, r10, 1            | bne r10, 0, loop_10
    xor r9, r1, 0              | xor r10, r9, 0
    xor r6, r7, 0              | xor r7, r6, 0
    xor r8, r8, 0              | nop
rounds_37:
    .rounds 2 bound 15
    rol r11, r7, 13            | ld r12, round_keys+84(r9)
    ld r12, round_keys+80(r9)  | mul r13, r11, r12
    add r9, r9, 16             | add r7, r7, r12
    rol-and r12, r7, 2, r2     | ld r14, round_keys+76(r9)
    rol r13, r13, 5            | rol r15, r13, 10
    ld r12, box(r12)           | xor r16, r13, r15
    xor-rol r7, r12, r16, r15  | rol r12, r7, r13
    add r6, r6, r7             | xor r7, r10, r15
    rol r10, r6, 13            | ld r13, round_keys+72(r9)
    add r6, r6, r13            | mul r13, r10, r14
    rol-and r8, r6, 2, r2      | add r12, r8, r12
    ld r8, box(r8)             | nop
    rol r14, r13, 5            | rol r15, r13, 10
    xor r6, r14, r15           | rol r14, r6, r14
    xor-rol r7, r8, r6, r15    | add r6, r7, r14
    add r7, r7, r12            | rol-xor r8, r13, 10, r11
    bne r9, 0, rounds_37       | nop
    xor r9, r1, 0              | xor r10, r10, 0
    xor r6, r7, 0              | xor r7, r6, 0
    xor r8, r8, 0              | nop
rounds_57:
    .rounds 2 bound 14
    add r9, r9, 16             | nop
    rol r11, r6, 13            | ld r12, round_keys+132(r9)
    ld r12, round_keys+128(r9) | mul r13, r11, r12
    add r6, r6, r12            | ld r12, round_keys+140(r9)
    rol-and r14, r6, 2, r2     | ld r15, round_keys+136(r9)
    rol r14, r13, 10           | ld r16, box(r14)
    rol-xor r15, r13, 5, r14   | xor-add r17, r7, r14, r15
    xor-rol r10, r7, r14, 13   | xor r7, r10, 0
    mul r12, r10, r12          | rol-and r18, r17, 2, r2
    rol r13, r13, 5            | xor-rol r14, r16, r15, r14
    rol r6, r6, r13            | ld r13, box(r18)
    rol r7, r12, 5             | add r14, r7, r14
    rol r12, r12, 10           | xor r13, r13, r7
    xor-rol r13, r12, r13, r12 | rol r7, r17, r7
    add-xor r6, r8, r6, r12    | add r7, r7, r14
    add r8, r11, r13           | bne r9, 0, rounds_57
    xor r9, r3, 0              | xor r10, r10, 0
    xor r6, r6, 0              | xor r8, r8, 0
    xor r7, r7, 0              | nop
loop_76:
    rol-and r11, r6, 2, r4     | rol-and r12, r6, 10, r4
    ld r11, box+1024(r11)      | ld r12, box(r12)
    xor r7, r7, r11            | xor-rol r11, r7, r11, 24
    rol-and r13, r6, 26, r4    | rol-and r14, r7, 2, r4
    sub r8, r8, r12            | ld r12, box+1024(r14)
    ld r8, box(r13)            | xor-sub r12, r8, r12, r11
    rol-and r13, r6, 18, r4    | rol-and r14, r12, 10, r4
    ld r13, box+1024(r13)      | rol-and r15, r7, 10, r4
    sub-xor r8, r10, r13, r8   | rol-and r10, r12, 2, r4
    ld r10, box+1024(r10)      | rol r13, r12, 24
    rol-and r16, r7, 26, r4    | rol-and r17, r12, 18, r4
    ld r12, box(r15)           | rol-and r15, r12, 26, r4
    rol r6, r6, 24             | rol-and r7, r7, 18, r4
    ld r8, box(r16)            | sub-xor r10, r8, r12, r10
    ld r7, box+1024(r7)        | ld r12, box(r14)
    sub-xor r6, r6, r7, r8     | ld r7, box+1024(r17)
    sub r7, r11, r7            | sub r6, r6, r12
    ld r8, box(r15)            | sub r11, r10, r6
    rol-and r12, r11, 18, r4   | rol r10, r11, 24
    rol-and r14, r11, 2, r4    | rol-and r15, r11, 10, r4
    ld r11, box+1024(r12)      | rol-and r12, r11, 26, r4
    ld r12, box(r12)           | ld r14, box+1024(r14)
    xor r6, r6, r14            | ld r14, box(r15)
    sub-xor r8, r13, r11, r12  | xor-sub r7, r7, r8, r14
    add r9, r9, 1              | bne r9, 0, loop_76
    add r5, r5, 16             | ld r9, round_keys+144
    ld r11, round_keys+148     | ld r12, round_keys+152
    ld r6, round_keys+156      | sub r9, r6, r9
    sub r7, r7, r11            | sub r8, r8, r12
    sub r6, r10, r6            | st r9, message-16(r5)
    st r7, message-12(r5)      | st r8, message-8(r5)
    st r6, message-4(r5)       | bne r5, r0, loop_3

.kernel ecb decrypt
.context round_keys 160
.table box
    li r1, 64                  | li r2, 2044
    li r3, -2                  | li r4, 1020
    xor r5, 0, 0               | nop
loop_3:
    ld r6, message(r5)         | ld r7, message+4(r5)
    ld r8, message+8(r5)       | ld r9, message+12(r5)
    ld r10, round_keys+144     | ld r11, round_keys+148
    ld r12, round_keys+152     | ld r13, round_keys+156
    add r6, r6, r10            | add r7, r7, r11
    add r8, r8, r12            | add r9, r9, r13
    xor r10, r3, 0             | nop
loop_10:
    add r10, r10, 1            | ror r9, r9, 24
    rol-and r11, r9, 26, r4    | rol-and r12, r9, 2, r4
    ld r12, box+1024(r12)      | rol-and r13, r9, 10, r4
    ld r11, box(r11)           | rol-and r14, r9, 18, r4
    ld r13, box+1024(r14)      | ld r14, box(r13)
    xor-add r7, r8, r11, r13   | add r8, r7, r14
    xor-add r7, r6, r12, r9    | ror r9, r7, 24
    rol-and r11, r9, 18, r4    | rol-and r13, r9, 10, r4
    rol-and r11, r9, 26, r4    | ld r14, box+1024(r11)
    ld r11, box(r11)           | rol-and r15, r9, 2, r4
    xor-add r11, r8, r11, r14  | ld r8, box(r13)
    xor-add r6, r6, r12, r8    | ror r8, r11, 24
    rol-and r12, r8, 26, r4    | rol-and r13, r8, 18, r4
    ld r12, box(r12)           | ld r13, box+1024(r13)
    xor-add r6, r6, r12, r13   | rol-and r12, r8, 2, r4
    ld r13, box+1024(r15)      | ror r6, r6, 24
    add r9, r9, r11            | rol-and r14, r6, 10, r4
    ld r12, box+1024(r12)      | ld r14, box(r14)
    rol-and r9, r8, 10, r4     | xor-add r8, r9, r12, r14
    ld r9, box(r9)             | rol-and r12, r6, 26, r4
    xor-add r7, r7, r13, r9    | ld r9, box(r12)
    rol-and r12, r6, 18, r4    | rol-and r13, r6, 2, r4
    ld r12, box+1024(r12)      | ld r13, box+1024(r13)
    xor-add r9, r7, r9, r12    | ror-xor r7, r11, 24, r13
    bne r10, 0, loop_10        | nop
    xor r6, r1, 0              | xor r10, r6, 0
    xor r7, r7, 0              | xor r9, r9, 0
    xor r8, r8, 0              | nop
rounds_38:
    .rounds 2 bound 15
    ld r11, round_keys+72(r6)  | ld r12, round_keys+76(r6)
    ror r9, r9, 13             | mul r12, r9, r12
    sub r6, r6, 16             | add r11, r9, r11
    rol-and r13, r11, 2, r2    | ld r14, round_keys+80(r6)
    ld r13, box(r13)           | ld r15, round_keys+84(r6)
    rol r13, r12, 10           | rol-xor r16, r12, 5, r13
    xor-rol r10, r13, r16, r13 | xor r13, r10, r13
    rol r8, r12, 5             | sub r10, r8, r10
    ror r10, r10, 13           | mul r12, r10, r15
    rol r8, r11, r8            | add r11, r10, r14
    sub r8, r7, r8             | rol-and r14, r11, 2, r2
    rol r9, r12, 10            | rol-xor r7, r12, 10, r9
    ld r14, box(r14)           | rol-xor r15, r12, 5, r9
    rol r9, r12, 5             | xor-rol r12, r14, r15, r9
    rol r8, r11, r9            | sub r9, r8, r12
    sub r8, r13, r8            | bne r6, 0, rounds_38
    xor r6, r1, 0              | xor r10, r10, 0
    xor r7, r8, 0              | xor r8, r7, 0
    xor r9, r9, 0              | nop
rounds_57:
    .rounds 2 bound 15
    ld r11, round_keys+8(r6)   | ld r12, round_keys+12(r6)
    ror r9, r9, 13             | mul r12, r9, r12
    sub r6, r6, 16             | add r11, r9, r11
    rol-and r13, r11, 2, r2    | ld r14, round_keys+20(r6)
    rol-xor r7, r12, 10, r7    | ld r15, round_keys+16(r6)
    ld r13, box(r13)           | mul r14, r7, r14
    rol r13, r12, 10           | rol-xor r16, r12, 5, r13
    rol r12, r12, 5            | xor-rol r13, r13, r16, r13
    rol r16, r14, 5            | rol r17, r14, 10
    sub r7, r10, r13           | ror r10, r7, 13
    add r13, r10, r15          | rol-xor r14, r14, 10, r16
    rol-and r13, r13, 2, r2    | rol r15, r13, r16
    ld r13, box(r13)           | sub r7, r7, r15
    rol r11, r11, r12          | xor-rol r12, r13, r14, r17
    sub r8, r9, r12            | sub-xor r9, r8, r11, r17
    bne r6, 0, rounds_57       | nop
    xor r6, r3, 0              | xor r10, r10, 0
    xor r8, r9, 0              | xor r9, r8, 0
    xor r7, r7, 0              | nop
loop_76:
    add r6, r6, 1              | rol r8, r8, 24
    rol-and r11, r8, 2, r4     | rol-and r12, r8, 18, r4
    rol-and r13, r8, 26, r4    | rol-and r14, r8, 10, r4
    ld r13, box+1024(r13)      | ld r14, box+1024(r14)
    ld r7, box(r12)            | xor-rol r12, r7, r14, 24
    sub r7, r9, r7             | rol-and r9, r12, 10, r4
    sub r9, r10, r13           | ld r10, box+1024(r9)
    rol-and r7, r12, 26, r4    | xor-sub r10, r7, r10, r12
    rol-and r10, r12, 18, r4   | rol r13, r10, 24
    rol-and r10, r12, 2, r4    | ld r14, box(r10)
    ld r11, box(r11)           | rol-and r15, r13, 10, r4
    ld r7, box+1024(r7)        | ld r10, box(r10)
    rol-and r15, r13, 18, r4   | ld r16, box+1024(r15)
    sub-xor r7, r8, r7, r10    | ld r8, box(r15)
    xor-sub r7, r9, r11, r14   | sub r8, r7, r8
    rol-and r7, r13, 26, r4    | xor-sub r9, r7, r16, r8
    ld r7, box+1024(r7)        | rol r10, r9, 24
    sub r7, r12, r7            | rol-and r9, r10, 10, r4
    rol-and r9, r13, 2, r4     | ld r11, box+1024(r9)
    rol-and r12, r10, 26, r4   | rol-and r14, r10, 18, r4
    rol-and r11, r10, 2, r4    | xor r8, r8, r11
    ld r11, box+1024(r12)      | ld r12, box(r11)
    ld r9, box(r9)             | ld r14, box(r14)
    sub-xor r9, r13, r11, r12  | xor-sub r7, r7, r9, r14
    bne r6, 0, loop_76         | nop
    add r5, r5, 16             | ld r6, round_keys
    ld r11, round_keys+4       | ld r12, round_keys+8
    ld r6, round_keys+12       | sub r10, r10, r6
    sub r7, r9, r11            | sub r9, r7, r12
    sub r6, r8, r6             | st r10, message-16(r5)
    st r7, message-12(r5)      | st r9, message-8(r5)
    st r6, message-4(r5)       | bne r5, r0, loop_3
