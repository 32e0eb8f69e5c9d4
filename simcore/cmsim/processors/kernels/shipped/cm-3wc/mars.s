; mars on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    .rounds 2 bound 14
    rol r11, r5, 13            | ld r12, round_keys+80(r6)  | ld r13, round_keys+84(r6)
    add r6, r6, 16             | mul r5, r11, r13           | add r12, r5, r12
    rol-and r13, r12, 2, r2    | ld r14, round_keys+72(r6)  | ld r15, round_keys+76(r6)
    ld r13, box(r13)           | nop                        | nop
    rol r13, r5, 10            | rol-xor r16, r5, 5, r13    | nop
    rol r5, r5, 5              | xor-rol r16, r13, r16, r13 | nop
    rol r5, r12, r5            | add r7, r10, r16           | xor r10, r7, 0
    rol r7, r7, 13             | add r12, r7, r14           | nop
    mul r14, r7, r15           | rol-and r15, r12, 2, r2    | nop
    add r5, r8, r5             | nop                        | nop
    ld r8, box(r15)            | nop                        | nop
    rol r8, r14, 5             | rol r14, r14, 10           | rol-xor r15, r14, 10, r8
    xor-rol r11, r8, r15, r14  | rol r12, r12, r8           | xor r8, r11, r14
    add r5, r11, r5            | xor-add r10, r10, r13, r12 | bne r6, 0, rounds_26
    xor r5, r1, 0              | xor r6, r7, 0              | xor r7, r5, 0
    xor r8, r8, 0              | xor r10, r10, 0            | nop
rounds_42:
    .rounds 2 bound 10
    rol r11, r7, 13            | ld r12, round_keys+144(r5) | ld r13, round_keys+148(r5)
    add r5, r5, 16             | mul r7, r11, r13           | add r12, r7, r12
    rol-and r6, r12, 2, r2     | ld r13, round_keys+140(r5) | xor r14, r6, 0
    ld r6, box(r6)             | ld r15, round_keys+136(r5) | nop
    rol r16, r7, 10            | rol-xor r17, r7, 10, r6    | nop
    rol r7, r7, 5              | xor-rol r6, r10, r16, 13   | xor-add r10, r10, r16, r15
    xor-rol r7, r7, r17, r16   | mul r12, r6, r13           | rol r13, r12, r7
    rol-and r7, r10, 2, r2     | add r14, r14, r7           | nop
    ld r7, box(r7)             | nop                        | nop
    rol r7, r12, 5             | rol r12, r12, 10           | rol-xor r15, r12, 10, r7
    xor-rol r8, r7, r15, r12   | rol r10, r10, r7           | add-xor r7, r8, r13, r12
    add r8, r11, r8            | add r10, r10, r14          | bne r5, 0, rounds_42
    xor r5, r3, 0              | xor r7, r7, 0              | xor r8, r8, 0
    xor r6, r10, 0             | xor r10, r6, 0             | nop
loop_56:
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
    add r5, r5, 1              | bne r5, 0, loop_56         | nop
    add r9, r9, 16             | ld r5, round_keys+144      | ld r11, round_keys+148
    ld r7, round_keys+152      | ld r12, round_keys+156     | sub r5, r7, r5
    sub r6, r6, r11            | sub r7, r8, r7             | sub r8, r10, r12
    st r5, message-16(r9)      | st r6, message-12(r9)      | st r7, message-8(r9)
    st r8, message-4(r9)       | bne r9, r0, loop_3         | nop
    st r5, iv                  | st r6, iv+4                | st r7, iv+8
    st r8, iv+12               | nop                        | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.table box
    li r1, 2044               | li r2, 1020                | ld r3, iv
    ld r4, iv+4               | ld r5, iv+8                | ld r6, iv+12
    xor r7, 0, 0              | nop                        | nop
loop_3:
    ld r8, message(r7)        | ld r9, round_keys          | ld r10, message+4(r7)
    xor-add r3, r8, r3, r9    | ld r8, round_keys+4        | ld r9, message+8(r7)
    rol-and r4, r3, 2, r2     | rol-and r8, r3, 26, r2     | xor-add r10, r10, r4, r8
    ld r4, box(r4)            | ld r8, box+1024(r8)        | ld r11, round_keys+8
    rol-and r4, r3, 18, r2    | xor-add r5, r10, r4, r8    | xor-add r8, r9, r5, r11
    ld r4, box(r4)            | rol-and r9, r5, 2, r2      | rol-and r10, r5, 26, r2
    add r4, r8, r4            | ld r8, box(r9)             | ld r9, box+1024(r10)
    ld r10, message+12(r7)    | ld r11, round_keys+12      | rol-and r12, r3, 10, r2
    rol-and r4, r5, 18, r2    | xor-add r6, r4, r8, r9     | xor-add r8, r10, r6, r11
    ld r4, box+1024(r12)      | ld r9, box(r4)             | rol-and r10, r6, 2, r2
    rol-and r9, r6, 26, r2    | xor-add r10, r8, r4, r9    | ld r11, box(r10)
    ld r9, box+1024(r9)       | rol-and r12, r5, 10, r2    | rol-and r13, r6, 18, r2
    xor-add r3, r10, r11, r9  | ror r9, r3, 24             | ld r10, box(r13)
    rol-and r4, r3, 2, r2     | rol-and r8, r3, 26, r2     | xor-add r9, r8, r4, r9
    ld r4, box+1024(r12)      | ld r8, box(r4)             | ld r11, box+1024(r8)
    xor-add r4, r9, r4, r10   | rol-and r9, r6, 10, r2     | rol-and r10, r3, 18, r2
    ror r4, r5, 24            | xor-add r5, r4, r8, r11    | ld r8, box+1024(r9)
    ld r4, box(r10)           | add r9, r4, r6             | rol-and r10, r5, 2, r2
    rol-and r4, r5, 26, r2    | rol-and r8, r3, 10, r2     | xor-add r9, r9, r8, r4
    ld r4, box(r10)           | ld r8, box+1024(r4)        | ld r10, box+1024(r8)
    rol-and r4, r5, 18, r2    | xor-add r6, r9, r4, r8     | ror-xor r8, r6, 24, r10
    ld r4, box(r4)            | rol-and r9, r6, 2, r2      | rol-and r10, r6, 26, r2
    add r4, r8, r4            | ld r8, box(r9)             | ld r9, box+1024(r10)
    rol-and r4, r5, 10, r2    | rol-and r8, r6, 18, r2     | xor-add r9, r4, r8, r9
    ror r3, r3, 24            | ld r4, box+1024(r4)        | ld r8, box(r8)
    rol-and r8, r9, 2, r2     | rol-and r10, r9, 26, r2    | xor-add r11, r3, r4, r8
    ld r8, box(r8)            | ld r10, box+1024(r10)      | rol-and r12, r6, 10, r2
    xor-add r5, r11, r8, r10  | rol-and r8, r9, 18, r2     | ror r10, r5, 24
    rol-and r8, r5, 2, r2     | ld r11, box(r8)            | rol-and r13, r5, 26, r2
    xor-add r3, r3, r4, r10   | ld r4, box+1024(r12)       | ld r8, box(r8)
    ld r3, box+1024(r13)      | xor-add r4, r3, r4, r11    | ld r10, round_keys+16
    xor-add r3, r4, r8, r3    | ld r4, round_keys+20       | rol-and r8, r9, 10, r2
    rol r3, r3, 13            | add r10, r3, r10           | rol-and r11, r5, 18, r2
    mul r4, r3, r4            | rol-and r6, r10, 2, r1     | ror r12, r6, 24
    ld r6, box(r6)            | ld r8, box+1024(r8)        | ld r11, box(r11)
    add r12, r12, r9          | ld r13, round_keys+24      | ld r14, round_keys+28
    rol r6, r4, 10            | rol-xor r8, r4, 5, r6      | xor-add r11, r12, r8, r11
    xor-rol r4, r6, r8, r6    | rol-and r8, r5, 10, r2     | rol r12, r4, 5
    add r4, r11, r4           | ld r8, box+1024(r8)        | rol r10, r10, r12
    rol r4, r4, 13            | add r8, r4, r13            | ror-xor r9, r9, 24, r8
    mul r9, r4, r14           | rol-and r10, r8, 2, r1     | xor-add r11, r9, 0, r10
    ld r10, box(r10)          | ld r12, round_keys+32      | ld r13, round_keys+36
    ror-xor r5, r5, 24, 0     | ld r14, round_keys+40      | ld r15, round_keys+44
    rol r9, r9, 10            | rol-xor r10, r9, 5, r10    | rol r16, r9, 5
    xor-rol r5, r9, r10, r9   | xor-xor r6, r5, r6, 0      | rol r8, r8, r16
    add r3, r11, r5           | add r5, r6, r8             | xor-xor r6, r3, 0, r9
    rol r3, r3, 13            | add r8, r3, r12            | ld r9, round_keys+48
    mul r10, r3, r13          | rol-and r11, r8, 2, r1     | ld r12, round_keys+52
    ld r11, box(r11)          | ld r13, round_keys+56      | ld r16, round_keys+60
    ld r17, round_keys+64     | ld r18, round_keys+68      | ld r19, round_keys+72
    rol r10, r10, 10          | rol-xor r11, r10, 5, r11   | rol r20, r10, 5
    xor-rol r4, r10, r11, r10 | rol r8, r8, r20            | xor-xor r10, r4, 0, r10
    add r4, r5, r4            | xor-add r5, r6, 0, r8      | ld r6, round_keys+76
    rol r4, r4, 13            | add r8, r4, r14            | add r7, r7, 16
    mul r11, r4, r15          | rol-and r14, r8, 2, r1     | ld r15, round_keys+84
    ld r14, box(r14)          | ld r20, round_keys+80      | nop
    nop                       | nop                        | nop
    rol r11, r11, 10          | rol-xor r14, r11, 5, r14   | rol r21, r11, 5
    xor-rol r3, r11, r14, r11 | rol r8, r8, r21            | xor-xor r11, r3, 0, r11
    add r3, r5, r3            | xor-add r5, r10, 0, r8     | nop
    rol r3, r3, 13            | add r8, r3, r9             | nop
    mul r9, r3, r12           | rol-and r10, r8, 2, r1     | ld r12, round_keys+92
    ld r10, box(r10)          | ld r14, round_keys+88      | nop
    nop                       | nop                        | nop
    rol r9, r9, 10            | rol-xor r10, r9, 5, r10    | rol r21, r9, 5
    xor-rol r4, r9, r10, r9   | rol r8, r8, r21            | xor-xor r9, r4, 0, r9
    add r4, r5, r4            | xor-add r5, r11, 0, r8     | nop
    rol r4, r4, 13            | add r8, r4, r13            | nop
    mul r10, r4, r16          | rol-and r11, r8, 2, r1     | ld r13, round_keys+100
    ld r11, box(r11)          | ld r16, round_keys+96      | nop
    nop                       | nop                        | nop
    rol r10, r10, 10          | rol-xor r11, r10, 5, r11   | rol r21, r10, 5
    xor-rol r3, r10, r11, r10 | rol r8, r8, r21            | xor-xor r10, r3, 0, r10
    add r3, r5, r3            | xor-add r5, r9, 0, r8      | nop
    rol r3, r3, 13            | add r8, r3, r17            | nop
    mul r9, r3, r18           | rol-and r11, r8, 2, r1     | ld r17, round_keys+108
    ld r11, box(r11)          | ld r18, round_keys+104     | nop
    nop                       | nop                        | nop
    rol r9, r9, 10            | rol-xor r11, r9, 5, r11    | rol r21, r9, 5
    xor-rol r4, r9, r11, r9   | rol r8, r8, r21            | xor-xor r9, r4, 0, r9
    add r4, r5, r4            | xor-add r5, r10, 0, r8     | nop
    rol r4, r4, 13            | add r8, r4, r19            | nop
    mul r6, r4, r6            | rol-and r10, r8, 2, r1     | ld r11, round_keys+116
    ld r10, box(r10)          | ld r19, round_keys+112     | nop
    nop                       | nop                        | nop
    rol r6, r6, 10            | rol-xor r10, r6, 5, r10    | rol r21, r6, 5
    xor-rol r3, r6, r10, r6   | rol r6, r8, r21            | xor-xor r8, r3, 0, r6
    add r3, r5, r3            | xor-add r5, r9, 0, r6      | nop
    rol r3, r3, 13            | add r6, r3, r20            | nop
    mul r9, r3, r15           | rol-and r10, r6, 2, r1     | ld r15, round_keys+124
    ld r10, box(r10)          | ld r20, round_keys+120     | nop
    nop                       | nop                        | nop
    rol-xor r5, r9, 10, r5    | rol r21, r9, 5             | rol r22, r9, 10
    rol r6, r5, 13            | rol r9, r6, r21            | rol-xor r10, r9, 5, r10
    mul r8, r6, r12           | xor-add r9, r8, 0, r9      | xor-rol r10, r22, r10, r22
    add r4, r5, r14           | xor-add r5, r4, 0, r10     | ld r10, round_keys+128
    rol-and r12, r4, 2, r1    | ld r14, round_keys+132     | nop
    rol-xor r9, r8, 10, r9    | rol r12, r8, 5             | ld r21, box(r12)
    rol r4, r9, 13            | rol r12, r4, r12           | rol r22, r8, 10
    mul r5, r4, r13           | xor-add r8, r5, 0, r12     | rol-xor r12, r8, 5, r21
    xor-rol r9, r22, r12, r22 | add r12, r9, r16           | nop
    xor-add r3, r3, 0, r9     | rol-and r9, r12, 2, r1     | ld r13, round_keys+140
    rol-xor r8, r5, 10, r8    | rol r9, r5, 5              | ld r16, box(r9)
    rol r9, r8, 13            | rol r12, r12, r9           | rol r21, r5, 10
    mul r3, r9, r17           | xor-add r5, r3, 0, r12     | rol-xor r12, r5, 5, r16
    xor-rol r8, r21, r12, r21 | add r12, r8, r18           | ld r16, round_keys+136
    xor-add r6, r6, 0, r8     | rol-and r8, r12, 2, r1     | nop
    rol-xor r5, r3, 10, r5    | rol r8, r3, 5              | ld r17, box(r8)
    rol r8, r5, 13            | rol r12, r12, r8           | rol r18, r3, 10
    mul r3, r8, r11           | xor-add r6, r6, 0, r12     | rol-xor r11, r3, 5, r17
    xor-rol r5, r18, r11, r18 | add r11, r5, r19           | nop
    xor-add r4, r4, 0, r5     | rol-and r5, r11, 2, r1     | nop
    rol-xor r5, r3, 10, r6    | rol r6, r3, 5              | ld r12, box(r5)
    rol r6, r5, 13            | rol r11, r11, r6           | rol r17, r3, 10
    mul r3, r6, r15           | xor-add r4, r4, 0, r11     | rol-xor r11, r3, 5, r12
    xor-rol r5, r17, r11, r17 | add r11, r5, r20           | nop
    xor-add r5, r9, 0, r5     | rol-and r9, r11, 2, r1     | nop
    rol-xor r4, r3, 10, r4    | rol r9, r3, 5              | ld r12, box(r9)
    rol r9, r4, 13            | rol r11, r11, r9           | rol r15, r3, 10
    mul r3, r9, r14           | xor-add r5, r5, 0, r11     | rol-xor r11, r3, 5, r12
    add r4, r4, r10           | xor-rol r10, r15, r11, r15 | nop
    rol-and r8, r4, 2, r1     | xor-add r10, r8, 0, r10    | nop
    rol-xor r5, r3, 10, r5    | rol r8, r3, 5              | ld r11, box(r8)
    rol r4, r5, 13            | rol r8, r4, r8             | rol r12, r3, 10
    mul r3, r4, r13           | rol-xor r8, r3, 5, r11     | xor-add r10, r10, 0, r8
    add r5, r5, r16           | xor-rol r8, r12, r8, r12   | nop
    rol-and r6, r5, 2, r1     | xor-add r8, r6, 0, r8      | nop
    rol r6, r3, 5             | rol-xor r10, r3, 10, r10   | ld r11, box(r6)
    rol r5, r5, r6            | rol-and r6, r10, 2, r2     | rol r12, r3, 10
    rol-xor r3, r3, 5, r11    | xor-add r5, r8, 0, r5      | ld r6, box+1024(r6)
    xor-rol r3, r12, r3, r12  | rol-and r8, r10, 10, r2    | xor r11, r5, r6
    xor-add r3, r9, 0, r3     | ld r8, box(r8)             | rol-and r9, r11, 2, r2
    sub r3, r3, r8            | xor-rol r5, r5, r6, 24     | ld r6, box+1024(r9)
    rol-and r3, r10, 18, r2   | rol-and r6, r11, 26, r2    | xor-sub r8, r3, r6, r5
    rol-and r3, r11, 18, r2   | ld r6, box+1024(r3)        | ld r9, box(r6)
    rol-and r10, r11, 10, r2  | rol-and r11, r10, 26, r2   | rol r12, r10, 24
    rol-and r3, r8, 10, r2    | ld r4, box+1024(r3)        | sub r6, r4, r6
    ld r10, box(r10)          | ld r11, box(r11)           | rol-and r13, r8, 2, r2
    ld r3, box(r3)            | sub-xor r4, r12, r4, r9    | xor-sub r6, r6, r11, r10
    ld r3, box+1024(r13)      | sub r4, r4, r3             | rol-and r9, r8, 18, r2
    xor-sub r3, r6, r3, r4    | rol-and r6, r8, 26, r2     | ld r9, box+1024(r9)
    rol-and r6, r3, 2, r2     | ld r10, box(r6)            | rol-and r11, r3, 10, r2
    ld r5, box+1024(r6)       | sub-xor r6, r5, r9, r10    | ld r9, box(r11)
    xor r4, r4, r5            | rol-and r5, r3, 26, r2     | rol-and r10, r3, 18, r2
    rol-and r6, r4, 2, r2     | sub r8, r6, r9             | rol r9, r8, 24
    ld r5, box+1024(r6)       | ld r6, box(r5)             | ld r10, box+1024(r10)
    rol-and r6, r4, 10, r2    | xor r9, r8, r5             | sub-xor r10, r9, r10, r6
    ld r5, box(r6)            | rol-and r6, r9, 2, r2      | xor-rol r8, r8, r5, 24
    sub r5, r10, r5           | ld r6, box+1024(r6)        | rol-and r10, r4, 18, r2
    rol-and r5, r9, 26, r2    | xor-sub r6, r5, r6, r8     | rol-and r11, r9, 18, r2
    rol r3, r3, 24            | ld r5, box+1024(r10)       | ld r10, box(r5)
    rol-and r4, r9, 10, r2    | rol-and r9, r4, 26, r2     | rol r12, r4, 24
    rol-and r3, r6, 10, r2    | ld r5, box+1024(r11)       | sub r11, r3, r5
    ld r4, box(r4)            | ld r9, box(r9)             | rol-and r13, r6, 2, r2
    ld r3, box(r3)            | sub-xor r4, r12, r5, r10   | xor-sub r5, r11, r9, r4
    ld r3, box+1024(r13)      | sub r4, r4, r3             | rol-and r9, r6, 18, r2
    rol-and r3, r6, 26, r2    | xor-sub r5, r5, r3, r4     | ld r9, box+1024(r9)
    ld r3, box(r3)            | rol-and r10, r5, 26, r2    | rol-and r11, r5, 10, r2
    rol-and r3, r5, 18, r2    | sub-xor r6, r8, r9, r3     | rol r8, r6, 24
    rol-and r3, r5, 2, r2     | ld r9, box(r10)            | ld r10, box+1024(r3)
    ld r3, box(r11)           | ld r8, box+1024(r3)        | sub-xor r9, r8, r10, r9
    sub r3, r6, r3            | rol r6, r5, 24             | ld r5, round_keys+144
    ld r10, round_keys+148    | ld r11, round_keys+152     | ld r12, round_keys+156
    xor-sub r3, r4, r8, r5    | sub r4, r3, r10            | sub r5, r9, r11
    sub r6, r6, r12           | st r3, message-16(r7)      | st r4, message-12(r7)
    st r5, message-8(r7)      | st r6, message-4(r7)       | bne r7, r0, loop_3
    st r3, iv                 | st r4, iv+4                | st r5, iv+8
    st r6, iv+12              | nop                        | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.table box
    li r1, 48                  | li r2, 56                  | li r3, 2044
    li r4, -2                  | li r5, 1020                | ld r6, iv
    ld r7, iv+4                | ld r8, iv+8                | ld r9, iv+12
    xor r10, 0, 0              | nop                        | nop
loop_4:
    ld r11, message(r10)       | ld r12, message+4(r10)     | ld r13, message+8(r10)
    ld r14, message+12(r10)    | ld r15, round_keys+144     | ld r16, round_keys+148
    ld r15, round_keys+152     | ld r17, round_keys+156     | add r18, r11, r15
    add r15, r12, r16          | add r16, r13, r15          | add r17, r14, r17
    xor r19, r4, 0             | nop                        | nop
loop_9:
    add r19, r19, 1            | ror r17, r17, 24           | nop
    rol-and r20, r17, 26, r5   | rol-and r21, r17, 18, r5   | rol-and r22, r17, 10, r5
    ld r20, box(r20)           | ld r21, box+1024(r21)      | rol-and r23, r17, 2, r5
    xor-add r16, r16, r20, r21 | ld r20, box+1024(r23)      | ld r21, box(r22)
    add r15, r15, r21          | ror r16, r16, 24           | nop
    rol-and r21, r16, 26, r5   | rol-and r22, r16, 18, r5   | rol-and r23, r16, 10, r5
    ld r21, box(r21)           | ld r22, box+1024(r22)      | rol-and r24, r16, 2, r5
    xor-add r15, r15, r21, r22 | ld r21, box+1024(r24)      | ld r22, box(r23)
    xor-add r17, r18, r20, r17 | xor-add r18, r18, r20, r22 | ror r20, r15, 24
    rol-and r22, r20, 26, r5   | rol-and r23, r20, 18, r5   | rol-and r24, r20, 2, r5
    ld r22, box(r22)           | ld r23, box+1024(r23)      | rol-and r25, r20, 10, r5
    xor-add r18, r18, r22, r23 | ld r22, box+1024(r24)      | ld r23, box(r25)
    add r16, r16, r15          | xor-add r17, r17, r21, r23 | ror r18, r18, 24
    rol-and r15, r18, 26, r5   | rol-and r21, r18, 2, r5    | rol-and r23, r18, 10, r5
    ld r21, box(r15)           | rol-and r15, r18, 18, r5   | ld r24, box+1024(r21)
    ld r20, box+1024(r15)      | xor r15, r20, r24          | ld r23, box(r23)
    xor-add r17, r17, r21, r20 | xor-add r16, r16, r22, r23 | bne r19, 0, loop_9
    ld r18, round_keys+140     | ld r19, round_keys+136     | xor r20, r18, 0
    mul r15, r17, r18          | ror r17, r17, 13           | xor r18, r15, 0
    xor r16, r2, 0             | xor r21, r16, 0            | nop
    nop                        | nop                        | nop
rounds_30:
    .rounds 1 bound 7
    sub r16, r16, 8            | add r19, r17, r19          | nop
    rol r15, r15, 5            | rol r22, r15, 10           | rol-and r23, r19, 2, r3
    ld r23, box(r23)           | xor r24, r15, r22          | nop
    xor-rol r15, r23, r24, r22 | rol r19, r19, r15          | xor r22, r20, r22
    ld r15, round_keys+84(r16) | sub r18, r21, r15          | sub r21, r18, r19
    ld r19, round_keys+80(r16) | mul r15, r18, r15          | xor r20, r17, 0
    ror r17, r18, 13           | xor r18, r22, 0            | bne r16, 0, rounds_30
    add r16, r17, r19          | ld r19, round_keys+76      | ld r22, round_keys+72
    rol r15, r15, 5            | rol r23, r15, 10           | rol-and r24, r16, 2, r3
    ld r15, box(r24)           | xor r16, r15, r23          | rol r24, r16, r15
    xor-rol r15, r15, r16, r23 | xor r16, r20, r23          | sub r18, r18, r24
    sub r15, r21, r15          | xor r17, r17, 0            | xor r20, r1, 0
    mul r15, r15, r19          | ror r19, r15, 13           | nop
    add r21, r19, r22          | nop                        | nop
    nop                        | nop                        | nop
rounds_45:
    .rounds 1 bound 5
    rol r18, r15, 10           | rol-and r22, r21, 2, r3    | rol-xor r23, r15, 10, r18
    rol r15, r15, 5            | ld r22, box(r22)           | rol-xor r24, r15, 5, r18
    ld r15, round_keys+20(r20) | xor-rol r18, r22, r24, r18 | rol r21, r21, r15
    mul r15, r23, r15          | sub r16, r17, r18          | sub r18, r16, r21
    ror r19, r23, 13           | ld r21, round_keys+16(r20) | xor r17, r19, 0
    sub r20, r20, 8            | add r21, r19, r21          | bne r20, 0, rounds_45
    rol r18, r15, 10           | rol-and r20, r21, 2, r3    | rol-xor r22, r15, 10, r18
    rol r15, r15, 5            | ld r20, box(r20)           | rol-xor r23, r15, 5, r18
    xor-rol r15, r20, r23, r18 | rol r18, r21, r15          | xor r20, r4, 0
    sub r15, r17, r15          | sub r16, r16, r18          | xor r17, r19, 0
loop_55:
    add r20, r20, 1            | rol r18, r22, 24           | nop
    rol-and r19, r18, 26, r5   | rol-and r21, r18, 18, r5   | rol-and r22, r18, 10, r5
    ld r19, box+1024(r19)      | ld r21, box(r21)           | ld r22, box+1024(r22)
    rol-and r15, r18, 2, r5    | sub r16, r15, r21          | xor-rol r21, r16, r22, 24
    ld r15, box(r15)           | rol-and r22, r21, 26, r5   | rol-and r23, r21, 10, r5
    ld r22, box+1024(r22)      | rol-and r23, r21, 2, r5    | ld r24, box+1024(r23)
    sub r16, r18, r22          | xor-sub r18, r16, r24, r21 | nop
    sub r17, r17, r19          | ld r18, box(r23)           | rol r19, r18, 24
    rol-and r22, r21, 18, r5   | rol-and r23, r19, 26, r5   | rol-and r24, r19, 18, r5
    ld r22, box(r22)           | ld r24, box(r24)           | rol-and r25, r19, 10, r5
    xor-sub r15, r17, r15, r22 | xor-sub r18, r16, r18, r24 | ld r16, box+1024(r25)
    ld r15, box+1024(r23)      | rol-and r16, r19, 2, r5    | xor-sub r17, r15, r16, r18
    sub r15, r21, r15          | ld r16, box(r16)           | rol r17, r17, 24
    rol-and r21, r17, 26, r5   | rol-and r22, r17, 18, r5   | rol-and r23, r17, 10, r5
    rol-and r22, r17, 2, r5    | ld r23, box(r22)           | ld r24, box+1024(r23)
    ld r15, box+1024(r21)      | ld r21, box(r22)           | xor-sub r16, r15, r16, r23
    sub-xor r15, r19, r15, r21 | xor r22, r18, r24          | bne r20, 0, loop_55
    add r10, r10, 16           | ld r18, round_keys         | ld r19, round_keys+4
    ld r6, round_keys+8        | ld r17, round_keys+12      | sub-xor r18, r17, r18, r6
    sub-xor r6, r15, r19, r7   | sub-xor r7, r16, r6, r8    | sub-xor r8, r22, r17, r9
    st r18, message-16(r10)    | st r6, message-12(r10)     | st r7, message-8(r10)
    st r8, message-4(r10)      | xor r6, r11, 0             | xor r7, r12, 0
    xor r8, r13, 0             | xor r9, r14, 0             | bne r10, r0, loop_4
    st r6, iv                  | st r7, iv+4                | st r8, iv+8
    st r9, iv+12               | nop                        | nop

.kernel ecb encrypt
.context round_keys 160
.table box
    li r1, -48                 | li r2, -64                  | li r3, 2044
    li r4, -1                  | li r5, 1020                 | xor r6, 0, 0
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)        | ld r9, message+8(r6)
    ld r10, message+12(r6)     | ld r11, round_keys          | ld r12, round_keys+4
    ld r7, round_keys+8        | ld r11, round_keys+12       | add r13, r7, r11
    add r7, r8, r12            | add r8, r9, r7              | add r9, r10, r11
    xor r10, r4, 0             | nop                         | nop
loop_7:
    rol-and r11, r13, 2, r5    | rol-and r12, r13, 26, r5    | rol-and r14, r13, 10, r5
    ld r11, box(r11)           | ld r12, box+1024(r12)       | rol-and r15, r13, 18, r5
    xor-add r7, r7, r11, r12   | ld r11, box(r15)            | ld r12, box+1024(r14)
    rol-and r14, r7, 2, r5     | rol-and r15, r7, 26, r5     | rol-and r16, r7, 18, r5
    add r8, r8, r11            | ld r11, box(r14)            | ld r14, box+1024(r15)
    xor-add r8, r8, r11, r14   | ld r11, box(r16)            | rol-and r14, r7, 10, r5
    xor-add r11, r9, r12, r11  | rol-and r15, r8, 2, r5      | rol-and r16, r8, 26, r5
    ld r15, box(r15)           | ld r16, box+1024(r16)       | rol-and r17, r8, 10, r5
    xor-add r11, r11, r15, r16 | rol-and r15, r8, 18, r5     | ld r16, box+1024(r17)
    ror r13, r13, 24           | rol-and r17, r11, 2, r5     | rol-and r18, r11, 10, r5
    ld r15, box(r15)           | rol-and r19, r11, 26, r5    | rol-and r20, r11, 18, r5
    ld r17, box(r17)           | ld r19, box+1024(r19)       | ld r20, box(r20)
    xor-add r7, r9, r12, r13   | ld r9, box+1024(r14)        | ror r12, r7, 24
    add r7, r12, r8            | xor-add r11, r7, r9, r15    | ror r9, r11, 24
    xor-add r13, r11, r17, r19 | xor-add r7, r7, r16, r20    | ld r11, box+1024(r18)
    add r10, r10, 1            | ror-xor r8, r8, 24, r11     | bne r10, 0, loop_7
    xor r8, r2, 0              | xor r9, r9, 0               | xor r10, r8, 0
    xor r7, r13, 0             | xor r11, r7, 0              | nop
rounds_25:
    .rounds 2 bound 14
    rol r12, r7, 13            | ld r13, round_keys+80(r8)   | ld r14, round_keys+84(r8)
    add r8, r8, 16             | mul r7, r12, r14            | add r13, r7, r13
    rol-and r14, r13, 2, r3    | ld r15, round_keys+72(r8)   | ld r16, round_keys+76(r8)
    ld r14, box(r14)           | nop                         | nop
    rol r14, r7, 10            | rol-xor r17, r7, 5, r14     | nop
    rol r7, r7, 5              | xor-rol r17, r14, r17, r14  | nop
    rol r7, r13, r7            | add r9, r11, r17            | xor r11, r9, 0
    rol r9, r9, 13             | add r13, r9, r15            | nop
    mul r15, r9, r16           | rol-and r16, r13, 2, r3     | nop
    add r7, r10, r7            | nop                         | nop
    ld r10, box(r16)           | nop                         | nop
    rol r10, r15, 5            | rol r15, r15, 10            | rol-xor r16, r15, 10, r10
    xor-rol r12, r10, r16, r15 | rol r13, r13, r10           | xor r10, r12, r15
    add r7, r12, r7            | xor-add r11, r11, r14, r13  | bne r8, 0, rounds_25
    rol r8, r7, 13             | ld r12, round_keys+84       | ld r13, round_keys+80
    mul r7, r8, r12            | add r12, r7, r13            | ld r13, round_keys+88
    rol-and r9, r12, 2, r3     | ld r14, round_keys+92       | xor r15, r9, 0
    xor r10, r1, 0             | xor r16, r10, 0             | nop
    rol r11, r7, 5             | rol-xor r17, r7, 10, r11    | nop
rounds_44:
    .rounds 2 bound 10
    ld r9, box(r9)             | rol r17, r17, 13            | add r13, r17, r13
    rol r7, r7, 10             | mul r14, r17, r14           | rol-xor r18, r7, 10, r11
    xor-rol r7, r9, r18, r7    | rol r9, r12, r11            | rol-and r11, r13, 2, r3
    add r7, r16, r9            | ld r9, box(r11)             | add r11, r15, r7
    rol r9, r14, 5             | rol r12, r14, 10            | rol-xor r14, r14, 5, r9
    xor-rol r7, r12, r14, r12  | rol r9, r13, r9             | xor r12, r7, r12
    rol r8, r12, 13            | ld r7, round_keys+148(r10)  | add r16, r8, r7
    ld r9, round_keys+144(r10) | mul r7, r8, r7              | add r11, r9, r11
    add r10, r10, 16           | add r12, r12, r9            | ld r13, round_keys+152(r10)
    rol-and r9, r12, 2, r3     | ld r14, round_keys+140(r10) | xor r15, r17, 0
    rol r11, r7, 5             | rol-xor r17, r7, 10, r11    | bne r10, 0, rounds_44
    ld r9, box(r9)             | rol r10, r17, 13            | add r13, r17, r13
    rol r7, r7, 10             | mul r14, r10, r14           | rol-xor r17, r7, 10, r11
    xor-rol r7, r9, r17, r7    | rol r9, r12, r11            | rol-and r11, r13, 2, r3
    ld r7, box(r11)            | add r11, r15, r7            | xor r12, r4, 0
    rol r7, r14, 5             | rol r14, r14, 10            | rol-xor r15, r14, 5, r7
    xor-rol r7, r14, r15, r14  | rol r9, r13, r7             | add-xor r13, r16, r9, r14
    add r7, r8, r7             | add r8, r9, r11             | nop
loop_62:
    rol-and r9, r13, 18, r5    | rol-and r11, r13, 2, r5     | rol-and r14, r13, 10, r5
    ld r9, box+1024(r9)        | ld r11, box+1024(r11)       | ld r14, box(r14)
    sub r7, r10, r9            | xor r9, r8, r11             | sub r10, r7, r14
    rol-and r8, r9, 26, r5     | rol-and r11, r9, 2, r5      | xor-rol r14, r8, r11, 24
    ld r8, box(r8)             | ld r11, box+1024(r11)       | rol-and r15, r9, 10, r5
    rol-and r10, r13, 26, r5   | ld r11, box(r15)            | xor-sub r15, r10, r11, r14
    rol r9, r13, 24            | rol-and r13, r9, 18, r5     | rol-and r16, r15, 10, r5
    ld r10, box(r10)           | rol-and r16, r15, 2, r5     | ld r17, box(r16)
    ld r7, box+1024(r13)       | xor-sub r10, r7, r10, r11   | ld r11, box+1024(r16)
    sub-xor r7, r9, r7, r8     | rol-and r8, r15, 18, r5     | rol-and r9, r15, 26, r5
    ld r7, box+1024(r8)        | ld r8, box(r9)              | sub r9, r7, r17
    sub-xor r7, r14, r7, r8    | rol r8, r15, 24             | xor-sub r10, r10, r11, r9
    rol-and r11, r10, 26, r5   | rol-and r13, r10, 2, r5     | rol-and r14, r10, 10, r5
    rol-and r11, r10, 18, r5   | ld r15, box(r11)            | ld r13, box+1024(r13)
    ld r9, box+1024(r11)       | xor r13, r9, r13            | ld r11, box(r14)
    sub-xor r7, r8, r9, r15    | sub r8, r7, r11             | rol r10, r10, 24
    add r12, r12, 1            | bne r12, 0, loop_62         | nop
    add r6, r6, 16             | ld r9, round_keys+144       | ld r11, round_keys+148
    ld r9, round_keys+152      | ld r12, round_keys+156      | sub r13, r13, r9
    sub r7, r8, r11            | sub r8, r7, r9              | sub r9, r10, r12
    st r13, message-16(r6)     | st r7, message-12(r6)       | st r8, message-8(r6)
    st r9, message-4(r6)       | bne r6, r0, loop_2          | nop

.kernel ecb decrypt
.context round_keys 160
.table box
    li r1, 48                  | li r2, 64                  | li r3, 2044
    li r4, -2                  | li r5, 1020                | xor r6, 0, 0
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)
    ld r10, message+12(r6)     | ld r11, round_keys+144     | ld r12, round_keys+148
    ld r7, round_keys+152      | ld r11, round_keys+156     | add r13, r7, r11
    add r7, r8, r12            | add r8, r9, r7             | add r9, r10, r11
    xor r10, r4, 0             | nop                        | nop
loop_7:
    add r10, r10, 1            | ror r9, r9, 24             | nop
    rol-and r11, r9, 26, r5    | rol-and r12, r9, 18, r5    | rol-and r14, r9, 10, r5
    ld r11, box(r11)           | ld r12, box+1024(r12)      | rol-and r15, r9, 2, r5
    xor-add r8, r8, r11, r12   | ld r11, box+1024(r15)      | ld r12, box(r14)
    add r7, r7, r12            | ror r8, r8, 24             | nop
    rol-and r12, r8, 26, r5    | rol-and r14, r8, 18, r5    | rol-and r15, r8, 10, r5
    ld r12, box(r12)           | ld r14, box+1024(r14)      | rol-and r16, r8, 2, r5
    xor-add r7, r7, r12, r14   | ld r12, box+1024(r16)      | ld r14, box(r15)
    xor-add r9, r13, r11, r9   | xor-add r11, r13, r11, r14 | ror r14, r7, 24
    rol-and r13, r14, 26, r5   | rol-and r15, r14, 18, r5   | rol-and r16, r14, 2, r5
    ld r13, box(r13)           | ld r15, box+1024(r15)      | rol-and r17, r14, 10, r5
    xor-add r11, r11, r13, r15 | ld r15, box+1024(r16)      | ld r13, box(r17)
    add r8, r8, r7             | xor-add r9, r9, r12, r13   | ror r13, r11, 24
    rol-and r7, r13, 26, r5    | rol-and r11, r13, 2, r5    | rol-and r12, r13, 10, r5
    ld r11, box(r7)            | rol-and r7, r13, 18, r5    | ld r16, box+1024(r11)
    ld r12, box+1024(r7)       | xor r7, r14, r16           | ld r14, box(r12)
    xor-add r9, r9, r11, r12   | xor-add r8, r8, r15, r14   | bne r10, 0, loop_7
    xor r7, r2, 0              | xor r10, r13, 0            | xor r11, r7, 0
    xor r8, r9, 0              | xor r9, r8, 0              | nop
rounds_26:
    .rounds 2 bound 14
    ror r12, r8, 13            | ld r13, round_keys+72(r7)  | ld r14, round_keys+76(r7)
    sub r7, r7, 16             | mul r8, r8, r14            | add r13, r12, r13
    rol-and r14, r13, 2, r3    | ld r15, round_keys+80(r7)  | ld r16, round_keys+84(r7)
    ld r14, box(r14)           | nop                        | nop
    rol r14, r8, 10            | rol-xor r17, r8, 5, r14    | nop
    rol r8, r8, 5              | xor-rol r17, r14, r17, r14 | nop
    rol r8, r13, r8            | sub r9, r9, r17            | nop
    ror r10, r9, 13            | mul r9, r9, r16            | xor r13, r10, 0
    add r15, r10, r15          | nop                        | nop
    rol-and r16, r15, 2, r3    | nop                        | nop
    rol r16, r9, 5             | rol r17, r9, 10            | ld r18, box(r16)
    sub r8, r11, r8            | rol-xor r11, r9, 10, r18   | rol r15, r15, r16
    xor-rol r9, r16, r11, r17  | rol-xor r11, r9, 10, r12   | nop
    sub r8, r8, r9             | xor-sub r9, r13, r14, r15  | bne r7, 0, rounds_26
    ld r7, round_keys+76       | ror r12, r8, 13            | ld r13, round_keys+72
    mul r7, r8, r7             | add r8, r12, r13           | ld r13, round_keys+64
    xor r10, r10, 0            | rol-and r14, r8, 2, r3     | ld r15, round_keys+68
    xor r11, r1, 0             | xor r16, r11, 0            | nop
    rol r7, r7, 5              | rol r9, r7, 10             | rol-xor r17, r7, 10, r9
    xor r18, r7, r9            | ror r19, r17, 13           | nop
rounds_46:
    .rounds 2 bound 10
    ld r13, box(r14)           | mul r14, r17, r15          | add r15, r19, r13
    sub r11, r11, 16           | xor-rol r9, r13, r18, r9   | rol-and r13, r15, 2, r3
    rol r7, r8, r7             | sub r8, r10, r9            | ld r9, box(r13)
    rol r9, r14, 5             | rol r10, r14, 10           | rol-xor r13, r14, 5, r9
    xor-rol r7, r10, r13, r10  | rol r9, r15, r9            | sub-xor r10, r16, r7, r10
    ld r7, round_keys+28(r11)  | sub r16, r12, r7           | sub r9, r8, r9
    ror r12, r10, 13           | mul r7, r10, r7            | ld r8, round_keys+24(r11)
    add r8, r12, r8            | ld r13, round_keys+16(r11) | xor r10, r19, 0
    rol-and r14, r8, 2, r3     | ld r15, round_keys+20(r11) | nop
    rol r7, r7, 5              | rol r9, r7, 10             | rol-xor r17, r7, 10, r9
    xor r18, r7, r9            | ror r19, r17, 13           | bne r11, 0, rounds_46
    ld r11, box(r14)           | mul r13, r17, r15          | add r14, r19, r13
    xor-rol r7, r11, r18, r9   | rol-and r8, r14, 2, r3     | rol r9, r8, r7
    sub r7, r10, r7            | ld r8, box(r8)             | xor r10, r4, 0
    rol r8, r13, 5             | rol r11, r13, 10           | rol-xor r13, r13, 5, r8
    xor-rol r8, r11, r13, r11  | rol r9, r14, r8            | sub-xor r11, r16, r9, r11
    sub r7, r12, r8            | sub r8, r7, r9             | xor r9, r19, 0
loop_63:
    add r10, r10, 1            | rol r11, r11, 24           | nop
    rol-and r12, r11, 26, r5   | rol-and r13, r11, 18, r5   | rol-and r14, r11, 10, r5
    ld r12, box+1024(r12)      | ld r13, box(r13)           | ld r14, box+1024(r14)
    rol-and r7, r11, 2, r5     | sub r8, r7, r13            | xor-rol r13, r8, r14, 24
    ld r7, box(r7)             | rol-and r14, r13, 26, r5   | rol-and r15, r13, 10, r5
    ld r14, box+1024(r14)      | rol-and r15, r13, 2, r5    | ld r16, box+1024(r15)
    sub r8, r11, r14           | xor-sub r11, r8, r16, r13  | nop
    sub r9, r9, r12            | ld r11, box(r15)           | rol r12, r11, 24
    rol-and r14, r13, 18, r5   | rol-and r15, r12, 26, r5   | rol-and r16, r12, 18, r5
    ld r14, box(r14)           | ld r16, box(r16)           | rol-and r17, r12, 10, r5
    xor-sub r7, r9, r7, r14    | xor-sub r11, r8, r11, r16  | ld r8, box+1024(r17)
    ld r7, box+1024(r15)       | rol-and r8, r12, 2, r5     | xor-sub r9, r7, r8, r11
    sub r7, r13, r7            | ld r8, box(r8)             | rol r9, r9, 24
    rol-and r13, r9, 26, r5    | rol-and r14, r9, 18, r5    | rol-and r15, r9, 10, r5
    rol-and r14, r9, 2, r5     | ld r15, box(r14)           | ld r16, box+1024(r15)
    ld r7, box+1024(r13)       | ld r13, box(r14)           | xor-sub r8, r7, r8, r15
    sub-xor r7, r12, r7, r13   | xor r11, r11, r16          | bne r10, 0, loop_63
    add r6, r6, 16             | ld r10, round_keys         | ld r12, round_keys+4
    ld r9, round_keys+8        | ld r10, round_keys+12      | sub r13, r9, r10
    sub r7, r7, r12            | sub r8, r8, r9             | sub r9, r11, r10
    st r13, message-16(r6)     | st r7, message-12(r6)      | st r8, message-8(r6)
    st r9, message-4(r6)       | bne r6, r0, loop_2         | nop
