; mars on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -56                 | li r2, -64                 | li r3, 2044               | li r4, -2
    li r5, 1020                | ld r6, iv                  | ld r7, iv+4               | ld r8, iv+8
    ld r9, iv+12               | xor r10, 0, 0              | nop                       | nop
loop_3:
    ld r11, message(r10)       | ld r12, message+4(r10)     | ld r13, message+8(r10)    | ld r14, message+12(r10)
    ld r15, round_keys         | ld r16, round_keys+4       | ld r17, round_keys+8      | ld r18, round_keys+12
    xor-add r6, r11, r6, r15   | xor-add r7, r12, r7, r16   | xor-add r8, r13, r8, r17  | xor-add r9, r14, r9, r18
    xor r11, r4, 0             | nop                        | nop                       | nop
loop_7:
    add r11, r11, 1            | rol-and r12, r6, 2, r5     | rol-and r13, r6, 26, r5   | rol-and r14, r6, 18, r5
    ld r12, box(r12)           | ld r13, box+1024(r13)      | ld r14, box(r14)          | rol-and r15, r6, 10, r5
    xor-add r6, r7, r12, r13   | ld r7, box+1024(r15)       | ror r12, r6, 24           | nop
    add r8, r8, r14            | rol-and r13, r6, 2, r5     | rol-and r14, r6, 26, r5   | rol-and r15, r6, 18, r5
    ld r13, box(r13)           | ld r14, box+1024(r14)      | ld r15, box(r15)          | rol-and r16, r6, 10, r5
    xor-add r6, r8, r13, r14   | xor-add r8, r9, r7, r15    | ld r13, box+1024(r16)     | ror r14, r6, 24
    xor-add r7, r9, r7, r12    | rol-and r9, r6, 2, r5      | rol-and r12, r6, 26, r5   | rol-and r15, r6, 18, r5
    ld r9, box(r9)             | ld r12, box+1024(r12)      | ld r15, box(r15)          | rol-and r16, r6, 10, r5
    add r7, r14, r6            | xor-add r8, r8, r9, r12    | xor-add r9, r7, r13, r15  | ld r12, box+1024(r16)
    rol-and r13, r8, 2, r5     | rol-and r14, r8, 26, r5    | rol-and r15, r8, 18, r5   | rol-and r16, r8, 10, r5
    ld r13, box(r13)           | ld r14, box+1024(r14)      | ld r15, box(r15)          | ld r16, box+1024(r16)
    xor-add r6, r9, r13, r14   | xor-add r7, r7, r12, r15   | ror-xor r8, r6, 24, r16   | ror r9, r8, 24
    bne r11, 0, loop_7         | nop                        | nop                       | nop
    xor r6, r2, 0              | xor r8, r9, 0              | xor r9, r6, 0             | xor r11, r8, 0
    xor r7, r7, 0              | nop                        | nop                       | nop
rounds_22:
    .rounds 1 bound 7
    rol r8, r9, 13             | ld r12, round_keys+80(r6)  | ld r13, round_keys+84(r6) | xor r14, r8, 0
    add r9, r9, r12            | mul r12, r8, r13           | nop                       | nop
    rol-and r13, r9, 2, r3     | nop                        | nop                       | nop
    add r6, r6, 8              | ld r13, box(r13)           | nop                       | nop
    rol r13, r12, 5            | rol r15, r12, 10           | rol-xor r16, r12, 5, r13  | nop
    xor-rol r9, r15, r16, r15  | rol r13, r9, r13           | nop                       | nop
    add r9, r7, r9             | rol-xor r11, r12, 10, r14  | add r7, r11, r13          | bne r6, 0, rounds_22
    ld r6, round_keys+80       | ld r8, round_keys+84       | rol r12, r9, 13           | xor r13, r8, 0
    add r6, r9, r6             | mul r8, r12, r8            | xor r9, r11, 0            | xor r11, r1, 0
    xor r7, r7, 0              | nop                        | nop                       | nop
    nop                        | nop                        | nop                       | nop
rounds_33:
    .rounds 1 bound 5
    add r11, r11, 8            | rol-and r14, r6, 2, r3     | nop                       | nop
    ld r14, box(r14)           | nop                        | nop                       | nop
    rol r7, r8, 5              | rol r8, r8, 10             | rol-xor r14, r8, 5, r14   | rol-xor r15, r8, 10, r7
    ld r6, round_keys+136(r11) | ld r8, round_keys+140(r11) | xor-rol r7, r8, r14, r8   | rol r14, r6, r7
    rol r12, r15, 13           | xor r13, r12, 0            | add r9, r13, r7           | add r7, r9, r14
    add r6, r15, r6            | mul r8, r12, r8            | xor r9, r9, 0             | bne r11, 0, rounds_33
    rol-and r11, r6, 2, r3     | xor r12, r4, 0             | xor r14, r12, 0           | nop
    ld r11, box(r11)           | nop                        | nop                       | nop
    rol r7, r8, 5              | rol r8, r8, 10             | rol-xor r11, r8, 5, r11   | rol-xor r15, r8, 10, r7
    xor-rol r6, r8, r11, r8    | rol r7, r6, r7             | nop                       | nop
    add r6, r13, r6            | add r7, r9, r7             | nop                       | nop
loop_44:
    add r12, r12, 1            | rol-and r8, r15, 2, r5     | rol-and r9, r15, 10, r5   | nop
    rol-and r8, r15, 18, r5    | rol-and r9, r15, 26, r5    | ld r11, box+1024(r8)      | ld r13, box(r9)
    ld r8, box+1024(r8)        | ld r9, box(r9)             | xor-rol r16, r7, r11, 2   | xor-rol r17, r7, r11, 24
    sub r6, r14, r8            | xor r7, r7, r11            | sub r8, r6, r13           | and r11, r16, r5
    rol-and r7, r7, 18, r5     | rol-and r11, r7, 26, r5    | ld r13, box+1024(r11)     | rol-and r14, r7, 10, r5
    ld r7, box+1024(r7)        | ld r8, box(r11)            | ld r11, box(r14)          | xor-sub r13, r8, r13, r17
    rol r14, r15, 24           | rol-and r15, r13, 18, r5   | rol-and r16, r13, 2, r5   | rol-and r18, r13, 10, r5
    sub r16, r14, r7           | rol-and r18, r13, 26, r5   | ld r19, box+1024(r16)     | ld r20, box(r18)
    xor-sub r6, r6, r9, r11    | ld r9, box+1024(r15)       | ld r11, box(r18)          | xor-sub r15, r16, r8, r20
    sub-xor r6, r14, r7, r8    | sub r7, r17, r9            | rol r8, r13, 24           | xor-sub r9, r6, r19, r15
    rol-and r13, r9, 18, r5    | rol-and r14, r9, 26, r5    | rol-and r15, r9, 2, r5    | rol-and r16, r9, 10, r5
    ld r13, box+1024(r13)      | ld r14, box(r14)           | ld r15, box+1024(r15)     | ld r16, box(r16)
    sub-xor r6, r8, r13, r14   | sub-xor r15, r6, r20, r15  | xor-sub r7, r7, r11, r16  | rol r14, r9, 24
    bne r12, 0, loop_44        | nop                        | nop                       | nop
    add r10, r10, 16           | ld r8, round_keys+144      | ld r9, round_keys+148     | ld r11, round_keys+152
    ld r9, round_keys+156      | sub r6, r15, r8            | sub r7, r7, r9            | sub r8, r6, r11
    sub r9, r14, r9            | st r6, message-16(r10)     | st r7, message-12(r10)    | st r8, message-8(r10)
    st r9, message-4(r10)      | bne r10, r0, loop_3        | nop                       | nop
    st r6, iv                  | st r7, iv+4                | st r8, iv+8               | st r9, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.table box
    li r1, 2044              | li r2, 1020              | ld r3, iv                 | ld r4, iv+4
    ld r5, iv+8              | ld r6, iv+12             | xor r7, 0, 0              | nop
loop_2:
    ld r8, message(r7)       | ld r9, round_keys        | ld r10, message+4(r7)     | ld r11, round_keys+4
    xor-add r3, r8, r3, r9   | xor-add r4, r10, r4, r11 | ld r8, message+8(r7)      | ld r9, round_keys+8
    rol-and r5, r3, 2, r2    | rol-and r8, r3, 26, r2   | rol-and r9, r3, 18, r2    | xor-add r10, r8, r5, r9
    ld r5, box(r5)           | ld r8, box+1024(r8)      | ld r9, box(r9)            | ld r11, message+12(r7)
    xor-add r4, r4, r5, r8   | add r5, r10, r9          | ld r8, round_keys+12      | rol-and r9, r3, 10, r2
    rol-and r6, r4, 2, r2    | rol-and r8, r4, 26, r2   | rol-and r10, r4, 18, r2   | xor-add r11, r11, r6, r8
    ld r6, box(r6)           | ld r8, box+1024(r8)      | ld r9, box+1024(r9)       | ld r10, box(r10)
    xor-add r3, r5, r6, r8   | xor-add r5, r11, r9, r10 | ror r6, r3, 24            | rol-and r8, r4, 10, r2
    rol-and r8, r3, 2, r2    | rol-and r10, r3, 26, r2  | rol-and r12, r3, 18, r2   | ld r13, box+1024(r8)
    ld r6, box(r8)           | ld r8, box+1024(r10)     | xor-add r9, r11, r9, r6   | ld r10, box(r12)
    xor-add r4, r5, r6, r8   | xor-add r5, r9, r13, r10 | ror r6, r4, 24            | rol-and r8, r3, 10, r2
    rol-and r6, r4, 2, r2    | rol-and r9, r4, 26, r2   | rol-and r10, r4, 18, r2   | add r11, r6, r3
    ld r6, box(r6)           | ld r8, box+1024(r9)      | ld r9, box+1024(r8)       | ld r10, box(r10)
    xor-add r4, r5, r6, r8   | rol-and r5, r4, 10, r2   | xor-add r6, r11, r9, r10  | ror r8, r4, 24
    rol-and r5, r4, 2, r2    | rol-and r9, r4, 26, r2   | ld r10, box+1024(r5)      | rol-and r11, r4, 18, r2
    ld r3, box(r5)           | ld r5, box+1024(r9)      | ror-xor r9, r3, 24, r10   | ld r10, box(r11)
    xor-add r3, r6, r3, r5   | add r4, r9, r10          | rol-and r5, r4, 10, r2    | ror r6, r4, 24
    rol-and r5, r3, 2, r2    | rol-and r9, r3, 26, r2   | rol-and r10, r3, 18, r2   | ld r11, box+1024(r5)
    ld r5, box(r5)           | ld r9, box+1024(r9)      | ld r10, box(r10)          | rol-and r12, r3, 10, r2
    xor-add r4, r4, r5, r9   | xor-add r5, r8, r11, r10 | ld r6, box+1024(r12)      | xor-add r8, r8, r11, r6
    rol-and r9, r4, 2, r2    | rol-and r10, r4, 26, r2  | rol-and r11, r4, 18, r2   | ld r12, round_keys+16
    ld r9, box(r9)           | ld r10, box+1024(r10)    | ld r11, box(r11)          | ld r13, round_keys+20
    xor-add r3, r5, r9, r10  | xor-add r5, r8, r6, r11  | ror r6, r3, 24            | rol-and r8, r4, 10, r2
    rol-and r6, r3, 2, r2    | rol-and r9, r3, 26, r2   | rol-and r10, r3, 18, r2   | add r11, r6, r4
    ld r6, box(r6)           | ld r8, box+1024(r9)      | ld r9, box+1024(r8)       | ld r10, box(r10)
    xor-add r5, r5, r6, r8   | xor-add r6, r11, r9, r10 | ld r8, round_keys+24      | ld r9, round_keys+28
    rol r5, r5, 13           | add r10, r5, r12         | rol-and r11, r3, 10, r2   | ld r12, round_keys+32
    mul r11, r5, r13         | rol-and r13, r10, 2, r1  | ld r14, box+1024(r11)     | ld r15, round_keys+36
    ld r3, box(r13)          | ror-xor r4, r4, 24, r14  | ror-xor r13, r3, 24, 0    | ld r14, round_keys+40
    ld r5, round_keys+44     | xor r16, r5, 0           | ld r17, round_keys+48     | ld r18, round_keys+52
    rol r3, r11, 10          | rol-xor r11, r11, 5, r3  | rol r13, r11, 5           | rol-xor r19, r11, 10, r13
    xor-rol r3, r3, r11, r3  | rol r10, r10, r13        | ld r11, round_keys+56     | ld r13, round_keys+60
    add r3, r6, r3           | add r4, r4, r10          | add r7, r7, 16            | nop
    rol r3, r3, 13           | add r6, r3, r8           | nop                       | nop
    mul r3, r3, r9           | rol-and r8, r6, 2, r1    | xor r9, r3, 0             | nop
    ld r8, box(r8)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r8, r3, 5, r8    | rol r10, r3, 5            | rol-xor r16, r3, 10, r16
    xor-rol r3, r3, r8, r3   | rol r6, r6, r10          | ld r8, round_keys+64      | ld r10, round_keys+68
    add r3, r4, r3           | add r4, r19, r6          | nop                       | nop
    rol r3, r3, 13           | add r6, r3, r12          | nop                       | nop
    mul r3, r3, r15          | rol-and r12, r6, 2, r1   | xor r15, r3, 0            | nop
    ld r12, box(r12)         | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r9, r3, 5, r12   | rol r12, r3, 5            | rol-xor r19, r3, 10, r9
    xor-rol r3, r3, r9, r3   | rol r6, r6, r12          | ld r9, round_keys+72      | ld r12, round_keys+76
    add r3, r4, r3           | add r4, r16, r6          | nop                       | nop
    rol r3, r3, 13           | add r6, r3, r14          | nop                       | nop
    mul r3, r3, r5           | rol-and r5, r6, 2, r1    | xor r14, r3, 0            | nop
    ld r5, box(r5)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r5, r3, 5, r5    | rol r15, r3, 5            | rol-xor r16, r3, 10, r15
    xor-rol r3, r3, r5, r3   | rol r5, r6, r15          | ld r6, round_keys+84      | ld r15, round_keys+80
    add r3, r4, r3           | add r4, r19, r5          | nop                       | nop
    rol r3, r3, 13           | add r5, r3, r17          | nop                       | nop
    mul r3, r3, r18          | rol-and r17, r5, 2, r1   | xor r18, r3, 0            | nop
    ld r17, box(r17)         | ld r19, round_keys+88    | ld r20, round_keys+92     | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r14, r3, 5, r17  | rol r17, r3, 5            | rol-xor r21, r3, 10, r14
    xor-rol r3, r3, r14, r3  | rol r5, r5, r17          | nop                       | nop
    add r3, r4, r3           | add r4, r16, r5          | nop                       | nop
    rol r3, r3, 13           | add r5, r3, r11          | nop                       | nop
    mul r3, r3, r13          | rol-and r11, r5, 2, r1   | xor r13, r3, 0            | ld r14, round_keys+96
    ld r11, box(r11)         | ld r16, round_keys+100   | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r11, r3, 5, r11  | rol r17, r3, 5            | rol-xor r18, r3, 10, r18
    xor-rol r3, r3, r11, r3  | rol r5, r5, r17          | nop                       | nop
    add r3, r4, r3           | add r4, r21, r5          | nop                       | nop
    rol r3, r3, 13           | add r5, r3, r8           | nop                       | nop
    mul r3, r3, r10          | rol-and r8, r5, 2, r1    | xor r10, r3, 0            | ld r11, round_keys+108
    ld r8, box(r8)           | ld r17, round_keys+104   | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 10           | rol-xor r8, r3, 5, r8    | rol r13, r3, 5            | rol-xor r21, r3, 10, r13
    xor-rol r3, r3, r8, r3   | rol r5, r5, r13          | nop                       | nop
    add r3, r4, r3           | add r4, r18, r5          | nop                       | nop
    rol r3, r3, 13           | add r5, r3, r9           | nop                       | nop
    mul r8, r3, r12          | rol-and r9, r5, 2, r1    | ld r12, round_keys+116    | ld r13, round_keys+112
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r8, r8, 10           | rol-xor r9, r8, 5, r9    | rol r10, r8, 5            | rol-xor r18, r8, 10, r10
    xor-rol r5, r8, r9, r8   | rol r8, r5, r10          | nop                       | nop
    add r4, r4, r5           | add r5, r21, r8          | nop                       | nop
    rol r4, r4, 13           | add r8, r4, r15          | nop                       | nop
    mul r6, r4, r6           | rol-and r9, r8, 2, r1    | ld r10, round_keys+124    | ld r15, round_keys+120
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r5, r6, 10, r5   | rol r6, r6, 5            | rol r9, r6, 10            | rol-xor r21, r6, 5, r9
    rol r5, r5, 13           | rol r6, r8, r6           | xor-rol r8, r9, r21, r9   | add r9, r5, r19
    mul r3, r5, r20          | add r6, r18, r6          | xor-add r8, r3, 0, r8     | rol-and r18, r9, 2, r1
    ld r18, box(r18)         | ld r19, round_keys+132   | ld r20, round_keys+128    | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r3, r3, 10, r6   | rol r6, r3, 5            | rol r18, r3, 10           | rol-xor r21, r3, 5, r18
    rol r3, r3, 13           | rol r6, r9, r6           | xor-rol r9, r18, r21, r18 | add r14, r3, r14
    mul r4, r3, r16          | add r6, r8, r6           | xor-add r8, r4, 0, r9     | rol-and r9, r14, 2, r1
    ld r9, box(r9)           | ld r16, round_keys+140   | ld r18, round_keys+136    | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r4, r4, 10, r6   | rol r6, r4, 5            | rol r9, r4, 10            | rol-xor r21, r4, 5, r9
    rol r4, r4, 13           | rol r6, r14, r6          | xor-rol r9, r9, r21, r9   | add r14, r4, r17
    mul r5, r4, r11          | add r6, r8, r6           | xor-add r8, r5, 0, r9     | rol-and r9, r14, 2, r1
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r5, r5, 10, r6   | rol r6, r5, 5            | rol r9, r5, 10            | rol-xor r11, r5, 5, r9
    rol r5, r5, 13           | rol r6, r14, r6          | xor-rol r9, r9, r11, r9   | add r11, r5, r13
    mul r3, r5, r12          | add r6, r8, r6           | xor-add r8, r3, 0, r9     | rol-and r9, r11, 2, r1
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r3, r3, 10, r6   | rol r6, r3, 5            | rol r9, r3, 10            | rol-xor r12, r3, 5, r9
    rol r3, r3, 13           | rol r6, r11, r6          | xor-rol r9, r9, r12, r9   | add r11, r3, r15
    mul r4, r3, r10          | add r6, r8, r6           | xor-add r8, r4, 0, r9     | rol-and r9, r11, 2, r1
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r4, r4, 10, r6   | rol r6, r4, 5            | rol r9, r4, 10            | rol-xor r10, r4, 5, r9
    rol r4, r4, 13           | rol r6, r11, r6          | add r9, r4, r20           | xor-rol r10, r9, r10, r9
    mul r5, r4, r19          | add r6, r8, r6           | rol-and r8, r9, 2, r1     | xor-add r10, r5, 0, r10
    ld r8, box(r8)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol-xor r5, r5, 10, r6   | rol r6, r5, 5            | rol r8, r5, 10            | rol-xor r11, r5, 5, r8
    rol r5, r5, 13           | rol r6, r9, r6           | add r8, r5, r18           | xor-rol r9, r8, r11, r8
    mul r3, r5, r16          | add r6, r10, r6          | rol-and r9, r8, 2, r1     | xor-add r10, r3, 0, r9
    ld r9, box(r9)           | nop                      | nop                       | nop
    nop                      | nop                      | nop                       | nop
    rol r3, r3, 5            | rol-xor r6, r3, 10, r6   | rol r9, r3, 10            | rol-xor r11, r3, 5, r9
    rol r3, r8, r3           | rol-and r8, r6, 2, r2    | xor-rol r9, r9, r11, r9   | rol-and r11, r6, 10, r2
    add r3, r10, r3          | ld r4, box+1024(r8)      | xor-add r8, r4, 0, r9     | ld r9, box(r11)
    xor-rol r3, r3, r4, 2    | xor-rol r4, r3, r4, 24   | xor r8, r3, r4            | sub r9, r8, r9
    and r3, r3, r2           | rol-and r10, r6, 18, r2  | rol-and r11, r8, 18, r2   | rol-and r12, r6, 26, r2
    ld r3, box+1024(r3)      | ld r8, box+1024(r10)     | rol-and r10, r8, 26, r2   | rol-and r13, r8, 10, r2
    xor-sub r3, r9, r3, r4   | ld r6, box+1024(r11)     | rol r9, r6, 24            | ld r11, box(r12)
    rol-and r5, r3, 10, r2   | sub r8, r5, r8           | ld r10, box(r10)          | ld r12, box(r13)
    rol-and r5, r3, 2, r2    | sub r8, r9, r6           | ld r11, box(r5)           | xor-sub r12, r8, r11, r12
    ld r5, box+1024(r5)      | xor-sub r6, r8, r10, r11 | rol-and r8, r3, 18, r2    | sub-xor r9, r9, r6, r10
    xor-sub r3, r12, r5, r6  | rol-and r5, r3, 26, r2   | ld r6, box+1024(r8)       | rol r8, r3, 24
    rol-and r4, r3, 2, r2    | rol-and r5, r3, 10, r2   | ld r6, box(r5)            | sub r10, r4, r6
    ld r4, box+1024(r4)      | ld r5, box(r5)           | rol-and r12, r3, 18, r2   | rol-and r13, r3, 26, r2
    sub-xor r4, r9, r11, r4  | xor-sub r5, r10, r6, r5  | ld r6, box+1024(r12)      | ld r9, box(r13)
    rol-and r6, r4, 2, r2    | rol-and r8, r4, 10, r2   | sub-xor r9, r8, r6, r9    | rol-and r10, r4, 18, r2
    ld r3, box+1024(r6)      | ld r6, box(r8)           | rol r8, r3, 24            | rol-and r11, r4, 26, r2
    xor-rol r3, r5, r3, 2    | xor-rol r5, r5, r3, 24   | xor r6, r5, r3            | sub r9, r9, r6
    and r3, r3, r2           | rol-and r10, r6, 18, r2  | ld r12, box+1024(r10)     | rol-and r13, r6, 26, r2
    ld r3, box+1024(r3)      | rol-and r4, r6, 10, r2   | ld r6, box+1024(r10)      | rol r10, r4, 24
    xor-sub r3, r9, r3, r5   | ld r8, box(r11)          | sub r9, r8, r12           | ld r11, box(r13)
    rol-and r4, r3, 10, r2   | ld r12, box(r4)          | rol-and r13, r3, 2, r2    | sub r14, r10, r6
    ld r4, box(r4)           | ld r8, box+1024(r13)     | xor-sub r9, r9, r8, r12   | rol-and r12, r3, 18, r2
    xor-sub r6, r14, r11, r4 | rol-and r10, r3, 26, r2  | ld r11, box+1024(r12)     | sub-xor r12, r10, r6, r11
    xor-sub r3, r9, r8, r6   | ld r5, box(r10)          | sub r6, r5, r11           | rol r8, r3, 24
    rol-and r9, r3, 18, r2   | rol-and r10, r3, 26, r2  | rol-and r11, r3, 2, r2    | rol-and r13, r3, 10, r2
    ld r9, box+1024(r9)      | ld r10, box(r10)         | ld r11, box+1024(r11)     | ld r13, box(r13)
    sub-xor r3, r8, r9, r10  | sub-xor r4, r12, r4, r11 | xor-sub r5, r6, r5, r13   | rol r6, r3, 24
    ld r8, round_keys+144    | ld r9, round_keys+148    | ld r10, round_keys+152    | ld r11, round_keys+156
    sub r3, r4, r8           | sub r4, r5, r9           | sub r5, r3, r10           | sub r6, r6, r11
    st r3, message-16(r7)    | st r4, message-12(r7)    | st r5, message-8(r7)      | st r6, message-4(r7)
    bne r7, r0, loop_2       | nop                      | nop                       | nop
    st r3, iv                | st r4, iv+4              | st r5, iv+8               | st r6, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.table box
.table feedback_0013
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    li r1, -64                    | li r2, 56                     | li r3, 64                  | li r4, 2044
    li r5, -2                     | li r6, 1020                   | ld r7, iv                  | ld r8, iv+4
    ld r9, iv+8                   | ld r10, iv+12                 | xor r11, 0, 0              | nop
loop_3:
    ld r12, message(r11)          | ld r13, message+4(r11)        | ld r14, message+8(r11)     | ld r15, message+12(r11)
    ld r16, round_keys+144        | ld r17, round_keys+148        | ld r18, round_keys+152     | ld r19, round_keys+156
    add r16, r12, r16             | add r17, r13, r17             | add r18, r14, r18          | add r19, r15, r19
    xor r20, r5, 0                | nop                           | nop                        | nop
loop_7:
    add r20, r20, 1               | ror r19, r19, 24              | nop                        | nop
    rol-and r21, r19, 26, r6      | rol-and r22, r19, 18, r6      | rol-and r23, r19, 10, r6   | nop
    ld r21, box(r21)              | ld r22, box+1024(r22)         | rol-and r24, r19, 2, r6    | nop
    xor-add r18, r18, r21, r22    | ld r21, box+1024(r24)         | ld r22, box(r23)           | nop
    ror r18, r18, 24              | nop                           | nop                        | nop
    add r17, r17, r22             | rol-and r22, r18, 26, r6      | rol-and r23, r18, 18, r6   | rol-and r24, r18, 10, r6
    ld r22, box(r22)              | ld r23, box+1024(r23)         | rol-and r25, r18, 2, r6    | nop
    xor-add r17, r17, r22, r23    | ld r22, box+1024(r25)         | ld r23, box(r24)           | nop
    xor-add r19, r16, r21, r19    | ror r24, r17, 24              | nop                        | nop
    xor-add r16, r16, r21, r23    | rol-and r21, r24, 26, r6      | rol-and r23, r24, 18, r6   | rol-and r25, r24, 2, r6
    ld r21, box(r21)              | ld r23, box+1024(r23)         | ld r25, box+1024(r25)      | rol-and r26, r24, 10, r6
    xor r16, r19, r22             | add r17, r18, r17             | xor-add r18, r16, r21, r23 | ld r19, box(r26)
    add r18, r16, r19             | ror r16, r18, 24              | nop                        | nop
    rol-and r19, r16, 26, r6      | rol-and r21, r16, 18, r6      | rol-and r22, r16, 2, r6    | rol-and r23, r16, 10, r6
    ld r19, box(r19)              | ld r21, box+1024(r21)         | ld r22, box+1024(r22)      | ld r23, box(r23)
    xor-add r19, r18, r19, r21    | xor r17, r24, r22             | xor-add r18, r17, r25, r23 | bne r20, 0, loop_7
    xor r16, r3, 0                | xor r17, r16, 0               | xor r19, r17, 0            | xor r20, r19, 0
    xor r18, r18, 0               | nop                           | nop                        | nop
rounds_25:
    .rounds 1 bound 7
    ror r17, r20, 13              | ld r21, round_keys+72(r16)    | ld r22, round_keys+76(r16) | xor r23, r17, 0
    add r20, r17, r21             | mul r21, r20, r22             | nop                        | nop
    rol-and r22, r20, 2, r4       | nop                           | nop                        | nop
    sub r16, r16, 8               | ld r22, box(r22)              | nop                        | nop
    rol r22, r21, 5               | rol r24, r21, 10              | rol-xor r25, r21, 5, r22   | nop
    xor-rol r20, r24, r25, r24    | rol r22, r20, r22             | nop                        | nop
    rol-xor r19, r21, 10, r23     | sub r20, r18, r20             | sub r18, r19, r22          | bne r16, 0, rounds_25
    ld r16, round_keys+76         | ld r17, round_keys+72         | ror r21, r20, 13           | xor r22, r17, 0
    mul r16, r20, r16             | add r17, r21, r17             | xor r19, r2, 0             | xor r20, r19, 0
    xor r18, r18, 0               | nop                           | nop                        | nop
    nop                           | nop                           | nop                        | nop
rounds_36:
    .rounds 1 bound 4
    sub r19, r19, 8               | rol r23, r16, 5               | rol r24, r16, 10           | rol-and r25, r17, 2, r4
    ld r16, round_keys+20(r19)    | ld r18, box(r25)              | xor r25, r23, r24          | rol-xor r26, r16, 10, r18
    ld r17, round_keys+16(r19)    | mul r16, r26, r16             | xor-rol r18, r18, r25, r24 | rol r23, r17, r23
    ror r21, r26, 13              | xor r22, r21, 0               | sub r20, r22, r18          | sub r18, r20, r23
    add r17, r21, r17             | bne r19, 0, rounds_36         | nop                        | nop
    rol r16, r16, 5               | rol r18, r16, 10              | rol-and r19, r17, 2, r4    | rol-xor r23, r16, 10, r18
    ld r16, box(r19)              | xor r17, r16, r18             | rol r19, r17, r16          | xor r24, r1, 0
    xor-rol r16, r16, r17, r18    | sub r17, r20, r19             | xor r18, r21, 0            | nop
    sub r16, r22, r16             | nop                           | nop                        | nop
loop_45:
    ld r19, feedback_0013+64(r24) | ld r20, feedback_0013+68(r24) | nop                        | nop
    and r19, r17, r19             | and r20, r18, r20             | nop                        | nop
    xor r19, r19, r20             | nop                           | nop                        | nop
    sub r19, r23, r19             | nop                           | nop                        | nop
    add r24, r24, 8               | rol r18, r19, 24              | xor r19, r18, 0            | nop
    rol-and r20, r18, 26, r6      | rol-and r21, r18, 2, r6       | rol-and r22, r18, 18, r6   | rol-and r23, r18, 10, r6
    ld r20, box+1024(r20)         | ld r21, box(r21)              | ld r22, box(r22)           | ld r23, box+1024(r23)
    sub-xor r16, r19, r20, r21    | sub r17, r16, r22             | xor r23, r17, r23          | bne r24, 0, loop_45
    add r11, r11, 16              | ld r19, round_keys            | ld r20, round_keys+4       | ld r21, round_keys+8
    ld r7, round_keys+12          | sub-xor r8, r18, r19, r7      | sub-xor r9, r16, r20, r8   | sub-xor r16, r17, r21, r9
    sub-xor r7, r23, r7, r10      | st r8, message-16(r11)        | st r9, message-12(r11)     | st r16, message-8(r11)
    st r7, message-4(r11)         | xor r7, r12, 0                | xor r8, r13, 0             | xor r9, r14, 0
    xor r10, r15, 0               | bne r11, r0, loop_3           | nop                        | nop
    st r7, iv                     | st r8, iv+4                   | st r9, iv+8                | st r10, iv+12

.kernel ecb encrypt
.context round_keys 160
.table box
    li r1, -56                 | li r2, -64                 | li r3, 2044               | li r4, -2
    li r5, 1020                | xor r6, 0, 0               | nop                       | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)      | ld r10, message+12(r6)
    ld r11, round_keys         | ld r12, round_keys+4       | ld r13, round_keys+8      | ld r14, round_keys+12
    add r7, r7, r11            | add r8, r8, r12            | add r9, r9, r13           | add r10, r10, r14
    xor r11, r4, 0             | nop                        | nop                       | nop
loop_6:
    add r11, r11, 1            | rol-and r12, r7, 2, r5     | rol-and r13, r7, 26, r5   | rol-and r14, r7, 18, r5
    ld r12, box(r12)           | ld r13, box+1024(r13)      | ld r14, box(r14)          | rol-and r15, r7, 10, r5
    xor-add r7, r8, r12, r13   | ld r8, box+1024(r15)       | ror r12, r7, 24           | nop
    add r9, r9, r14            | rol-and r13, r7, 2, r5     | rol-and r14, r7, 26, r5   | rol-and r15, r7, 18, r5
    ld r13, box(r13)           | ld r14, box+1024(r14)      | ld r15, box(r15)          | rol-and r16, r7, 10, r5
    xor-add r7, r9, r13, r14   | xor-add r9, r10, r8, r15   | ld r13, box+1024(r16)     | ror r14, r7, 24
    xor-add r8, r10, r8, r12   | rol-and r10, r7, 2, r5     | rol-and r12, r7, 26, r5   | rol-and r15, r7, 18, r5
    ld r10, box(r10)           | ld r12, box+1024(r12)      | ld r15, box(r15)          | rol-and r16, r7, 10, r5
    add r8, r14, r7            | xor-add r9, r9, r10, r12   | xor-add r10, r8, r13, r15 | ld r12, box+1024(r16)
    rol-and r13, r9, 2, r5     | rol-and r14, r9, 26, r5    | rol-and r15, r9, 18, r5   | rol-and r16, r9, 10, r5
    ld r13, box(r13)           | ld r14, box+1024(r14)      | ld r15, box(r15)          | ld r16, box+1024(r16)
    xor-add r7, r10, r13, r14  | xor-add r8, r8, r12, r15   | ror-xor r9, r7, 24, r16   | ror r10, r9, 24
    bne r11, 0, loop_6         | nop                        | nop                       | nop
    xor r7, r2, 0              | xor r9, r10, 0             | xor r10, r7, 0            | xor r11, r9, 0
    xor r8, r8, 0              | nop                        | nop                       | nop
rounds_21:
    .rounds 1 bound 7
    rol r9, r10, 13            | ld r12, round_keys+80(r7)  | ld r13, round_keys+84(r7) | xor r14, r9, 0
    add r10, r10, r12          | mul r12, r9, r13           | nop                       | nop
    rol-and r13, r10, 2, r3    | nop                        | nop                       | nop
    add r7, r7, 8              | ld r13, box(r13)           | nop                       | nop
    rol r13, r12, 5            | rol r15, r12, 10           | rol-xor r16, r12, 5, r13  | nop
    xor-rol r10, r15, r16, r15 | rol r13, r10, r13          | nop                       | nop
    add r10, r8, r10           | rol-xor r11, r12, 10, r14  | add r8, r11, r13          | bne r7, 0, rounds_21
    ld r7, round_keys+80       | ld r9, round_keys+84       | rol r12, r10, 13          | xor r13, r9, 0
    add r7, r10, r7            | mul r9, r12, r9            | xor r10, r11, 0           | xor r11, r1, 0
    xor r8, r8, 0              | nop                        | nop                       | nop
    nop                        | nop                        | nop                       | nop
rounds_32:
    .rounds 1 bound 5
    add r11, r11, 8            | rol-and r14, r7, 2, r3     | nop                       | nop
    ld r14, box(r14)           | nop                        | nop                       | nop
    rol r8, r9, 5              | rol r9, r9, 10             | rol-xor r14, r9, 5, r14   | rol-xor r15, r9, 10, r8
    ld r7, round_keys+136(r11) | ld r9, round_keys+140(r11) | xor-rol r8, r9, r14, r9   | rol r14, r7, r8
    rol r12, r15, 13           | xor r13, r12, 0            | add r10, r13, r8          | add r8, r10, r14
    add r7, r15, r7            | mul r9, r12, r9            | xor r10, r10, 0           | bne r11, 0, rounds_32
    rol-and r11, r7, 2, r3     | xor r12, r4, 0             | xor r14, r12, 0           | nop
    ld r11, box(r11)           | nop                        | nop                       | nop
    rol r8, r9, 5              | rol r9, r9, 10             | rol-xor r11, r9, 5, r11   | rol-xor r15, r9, 10, r8
    xor-rol r7, r9, r11, r9    | rol r8, r7, r8             | nop                       | nop
    add r7, r13, r7            | add r8, r10, r8            | nop                       | nop
loop_43:
    add r12, r12, 1            | rol-and r9, r15, 2, r5     | rol-and r10, r15, 10, r5  | nop
    rol-and r9, r15, 18, r5    | rol-and r10, r15, 26, r5   | ld r11, box+1024(r9)      | ld r13, box(r10)
    ld r9, box+1024(r9)        | ld r10, box(r10)           | xor-rol r16, r8, r11, 2   | xor-rol r17, r8, r11, 24
    sub r7, r14, r9            | xor r8, r8, r11            | sub r9, r7, r13           | and r11, r16, r5
    rol-and r8, r8, 18, r5     | rol-and r11, r8, 26, r5    | ld r13, box+1024(r11)     | rol-and r14, r8, 10, r5
    ld r8, box+1024(r8)        | ld r9, box(r11)            | ld r11, box(r14)          | xor-sub r13, r9, r13, r17
    rol r14, r15, 24           | rol-and r15, r13, 18, r5   | rol-and r16, r13, 2, r5   | rol-and r18, r13, 10, r5
    sub r16, r14, r8           | rol-and r18, r13, 26, r5   | ld r19, box+1024(r16)     | ld r20, box(r18)
    xor-sub r7, r7, r10, r11   | ld r10, box+1024(r15)      | ld r11, box(r18)          | xor-sub r15, r16, r9, r20
    sub-xor r7, r14, r8, r9    | sub r8, r17, r10           | rol r9, r13, 24           | xor-sub r10, r7, r19, r15
    rol-and r13, r10, 18, r5   | rol-and r14, r10, 26, r5   | rol-and r15, r10, 2, r5   | rol-and r16, r10, 10, r5
    ld r13, box+1024(r13)      | ld r14, box(r14)           | ld r15, box+1024(r15)     | ld r16, box(r16)
    sub-xor r7, r9, r13, r14   | sub-xor r15, r7, r20, r15  | xor-sub r8, r8, r11, r16  | rol r14, r10, 24
    bne r12, 0, loop_43        | nop                        | nop                       | nop
    add r6, r6, 16             | ld r9, round_keys+144      | ld r10, round_keys+148    | ld r11, round_keys+152
    ld r7, round_keys+156      | sub r8, r15, r9            | sub r9, r8, r10           | sub r10, r7, r11
    sub r7, r14, r7            | st r8, message-16(r6)      | st r9, message-12(r6)     | st r10, message-8(r6)
    st r7, message-4(r6)       | bne r6, r0, loop_2         | nop                       | nop

.kernel ecb decrypt
.context round_keys 160
.table box
    li r1, 56                  | li r2, 64                 | li r3, 2044               | li r4, -2
    li r5, 1020                | xor r6, 0, 0              | nop                       | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)      | ld r9, message+8(r6)      | ld r10, message+12(r6)
    ld r11, round_keys+144     | ld r12, round_keys+148    | ld r13, round_keys+152    | ld r14, round_keys+156
    add r7, r7, r11            | add r8, r8, r12           | add r9, r9, r13           | add r10, r10, r14
    xor r11, r4, 0             | nop                       | nop                       | nop
loop_6:
    add r11, r11, 1            | ror r10, r10, 24          | nop                       | nop
    rol-and r12, r10, 26, r5   | rol-and r13, r10, 18, r5  | rol-and r14, r10, 10, r5  | nop
    ld r12, box(r12)           | ld r13, box+1024(r13)     | rol-and r15, r10, 2, r5   | nop
    xor-add r9, r9, r12, r13   | ld r12, box+1024(r15)     | ld r13, box(r14)          | nop
    ror r9, r9, 24             | nop                       | nop                       | nop
    add r8, r8, r13            | rol-and r13, r9, 26, r5   | rol-and r14, r9, 18, r5   | rol-and r15, r9, 10, r5
    ld r13, box(r13)           | ld r14, box+1024(r14)     | rol-and r16, r9, 2, r5    | nop
    xor-add r8, r8, r13, r14   | ld r13, box+1024(r16)     | ld r14, box(r15)          | nop
    xor-add r10, r7, r12, r10  | ror r15, r8, 24           | nop                       | nop
    xor-add r7, r7, r12, r14   | rol-and r12, r15, 26, r5  | rol-and r14, r15, 18, r5  | rol-and r16, r15, 2, r5
    ld r12, box(r12)           | ld r14, box+1024(r14)     | ld r16, box+1024(r16)     | rol-and r17, r15, 10, r5
    xor r7, r10, r13           | add r8, r9, r8            | xor-add r9, r7, r12, r14  | ld r10, box(r17)
    add r9, r7, r10            | ror r7, r9, 24            | nop                       | nop
    rol-and r10, r7, 26, r5    | rol-and r12, r7, 18, r5   | rol-and r13, r7, 2, r5    | rol-and r14, r7, 10, r5
    ld r10, box(r10)           | ld r12, box+1024(r12)     | ld r13, box+1024(r13)     | ld r14, box(r14)
    xor-add r10, r9, r10, r12  | xor r8, r15, r13          | xor-add r9, r8, r16, r14  | bne r11, 0, loop_6
    xor r7, r2, 0              | xor r8, r7, 0             | xor r10, r8, 0            | xor r11, r10, 0
    xor r9, r9, 0              | nop                       | nop                       | nop
rounds_24:
    .rounds 1 bound 7
    ror r8, r11, 13            | ld r12, round_keys+72(r7) | ld r13, round_keys+76(r7) | xor r14, r8, 0
    add r11, r8, r12           | mul r12, r11, r13         | nop                       | nop
    rol-and r13, r11, 2, r3    | nop                       | nop                       | nop
    sub r7, r7, 8              | ld r13, box(r13)          | nop                       | nop
    rol r13, r12, 5            | rol r15, r12, 10          | rol-xor r16, r12, 5, r13  | nop
    xor-rol r11, r15, r16, r15 | rol r13, r11, r13         | nop                       | nop
    rol-xor r10, r12, 10, r14  | sub r11, r9, r11          | sub r9, r10, r13          | bne r7, 0, rounds_24
    ld r7, round_keys+76       | ld r8, round_keys+72      | ror r12, r11, 13          | xor r13, r8, 0
    mul r7, r11, r7            | add r8, r12, r8           | xor r10, r1, 0            | xor r11, r10, 0
    xor r9, r9, 0              | nop                       | nop                       | nop
    nop                        | nop                       | nop                       | nop
rounds_35:
    .rounds 1 bound 4
    sub r10, r10, 8            | rol r14, r7, 5            | rol r15, r7, 10           | rol-and r16, r8, 2, r3
    ld r7, round_keys+20(r10)  | ld r9, box(r16)           | xor r16, r14, r15         | rol-xor r17, r7, 10, r9
    ld r8, round_keys+16(r10)  | mul r7, r17, r7           | xor-rol r9, r9, r16, r15  | rol r14, r8, r14
    ror r12, r17, 13           | xor r13, r12, 0           | sub r11, r13, r9          | sub r9, r11, r14
    add r8, r12, r8            | bne r10, 0, rounds_35     | nop                       | nop
    rol r7, r7, 5              | rol r9, r7, 10            | rol-and r10, r8, 2, r3    | rol-xor r14, r7, 10, r9
    ld r7, box(r10)            | xor r8, r7, r9            | rol r10, r8, r7           | xor r15, r4, 0
    xor-rol r7, r7, r8, r9     | sub r8, r11, r10          | xor r9, r12, 0            | nop
    sub r7, r13, r7            | nop                       | nop                       | nop
loop_44:
    add r15, r15, 1            | rol r10, r14, 24          | nop                       | nop
    rol-and r11, r10, 18, r5   | rol-and r12, r10, 10, r5  | nop                       | nop
    rol-and r11, r10, 26, r5   | rol-and r12, r10, 2, r5   | ld r13, box(r11)          | ld r14, box+1024(r12)
    ld r8, box+1024(r11)       | ld r11, box(r12)          | xor-rol r12, r8, r14, 24  | nop
    sub r7, r9, r8             | sub r8, r7, r13           | rol-and r9, r12, 26, r5   | rol-and r13, r12, 10, r5
    rol-and r13, r12, 2, r5    | rol-and r14, r12, 18, r5  | ld r16, box+1024(r13)     | nop
    ld r8, box+1024(r9)        | ld r9, box(r13)           | ld r13, box(r14)          | xor-sub r14, r8, r16, r12
    xor r7, r7, r11            | rol r11, r14, 24          | nop                       | nop
    sub r14, r10, r8           | rol-and r16, r11, 26, r5  | rol-and r17, r11, 2, r5   | rol-and r18, r11, 18, r5
    sub-xor r7, r10, r8, r9    | sub r8, r7, r13           | ld r10, box(r18)          | rol-and r13, r11, 10, r5
    ld r9, box+1024(r16)       | ld r13, box(r17)          | xor-sub r14, r14, r9, r10 | ld r16, box+1024(r13)
    sub r8, r12, r9            | xor-sub r9, r8, r16, r14  | nop                       | nop
    rol r9, r9, 24             | nop                       | nop                       | nop
    rol-and r12, r9, 26, r5    | rol-and r14, r9, 2, r5    | rol-and r16, r9, 18, r5   | rol-and r17, r9, 10, r5
    ld r12, box+1024(r12)      | ld r14, box(r14)          | ld r16, box(r16)          | ld r17, box+1024(r17)
    sub-xor r7, r11, r12, r14  | xor-sub r8, r8, r13, r16  | sub-xor r14, r7, r10, r17 | bne r15, 0, loop_44
    add r6, r6, 16             | ld r10, round_keys        | ld r11, round_keys+4      | ld r12, round_keys+8
    ld r7, round_keys+12       | sub r8, r9, r10           | sub r9, r7, r11           | sub r10, r8, r12
    sub r7, r14, r7            | st r8, message-16(r6)     | st r9, message-12(r6)     | st r10, message-8(r6)
    st r7, message-4(r6)       | bne r6, r0, loop_2        | nop                       | nop
