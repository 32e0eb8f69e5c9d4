; mars on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
.table feedback_0031
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    li r1, 64                  | li r2, 144                   | li r3, 80              | li r4, 2044
    li r5, 1020                | ld r6, iv                    | ld r7, iv+4            | ld r8, iv+8
    ld r9, iv+12               | xor r10, 0, 0                | nop                    | nop
loop_3:
    ld r11, message(r10)       | ld r12, message+4(r10)       | ld r13, message+8(r10) | ld r14, message+12(r10)
    xor r6, r11, r6            | xor r7, r12, r7              | xor r8, r13, r8        | xor r9, r14, r9
    ld r11, round_keys         | ld r12, round_keys+4         | ld r13, round_keys+8   | ld r14, round_keys+12
    add r6, r6, r11            | add r7, r7, r12              | add r8, r8, r13        | add r9, r9, r14
    xor r11, 0, 0              | nop                          | nop                    | nop
loop_8:
    add r11, r11, 1            | rol r12, r6, 2               | rol r13, r6, 26        | rol r14, r6, 18
    and r12, r12, r5           | and r13, r13, r5             | and r14, r14, r5       | rol r15, r6, 10
    ld r12, box(r12)           | ld r13, box+1024(r13)        | ld r14, box(r14)       | and r15, r15, r5
    xor r6, r7, r12            | add r7, r8, r14              | ld r8, box+1024(r15)   | ror r12, r6, 24
    add r6, r6, r13            | xor r8, r9, r8               | nop                    | nop
    add r9, r12, r8            | rol r12, r6, 2               | rol r13, r6, 26        | rol r14, r6, 18
    and r12, r12, r5           | and r13, r13, r5             | and r14, r14, r5       | rol r15, r6, 10
    ld r12, box(r12)           | ld r13, box+1024(r13)        | ld r14, box(r14)       | and r15, r15, r5
    xor r6, r7, r12            | add r7, r8, r14              | ld r8, box+1024(r15)   | ror r12, r6, 24
    add r6, r6, r13            | xor r8, r9, r8               | nop                    | nop
    add r9, r12, r6            | rol r12, r6, 2               | rol r13, r6, 26        | rol r14, r6, 18
    and r12, r12, r5           | and r13, r13, r5             | and r14, r14, r5       | rol r15, r6, 10
    ld r12, box(r12)           | ld r13, box+1024(r13)        | ld r14, box(r14)       | and r15, r15, r5
    xor r6, r7, r12            | add r7, r8, r14              | ld r8, box+1024(r15)   | ror r12, r6, 24
    add r6, r6, r13            | xor r8, r9, r8               | nop                    | nop
    rol r9, r6, 2              | rol r13, r6, 26              | rol r14, r6, 18        | rol r15, r6, 10
    and r9, r9, r5             | and r13, r13, r5             | and r14, r14, r5       | and r15, r15, r5
    ld r9, box(r9)             | ld r13, box+1024(r13)        | ld r14, box(r14)       | ld r15, box+1024(r15)
    xor r6, r7, r9             | add r7, r8, r14              | xor r8, r12, r15       | ror r9, r6, 24
    add r6, r6, r13            | bne r11, 2, loop_8           | nop                    | nop
    xor r11, 16, 0             | nop                          | nop                    | nop
rounds_29:
    .rounds 1 bound 9
    ld r12, round_keys(r11)    | ld r13, round_keys+4(r11)    | add r11, r11, 8        | rol r14, r6, 13
    add r6, r6, r12            | mul r12, r14, r13            | nop                    | nop
    rol r13, r6, 2             | nop                          | nop                    | nop
    and r13, r13, r4           | nop                          | nop                    | nop
    rol r12, r12, 5            | rol r13, r12, 10             | ld r15, box(r13)       | nop
    xor r6, r15, r12           | rol r12, r6, r12             | nop                    | nop
    xor r6, r6, r13            | nop                          | nop                    | nop
    rol r6, r6, r13            | nop                          | nop                    | nop
    add r6, r7, r6             | add r7, r8, r12              | xor r8, r9, r13        | xor r9, r14, 0
    bne r11, r3, rounds_29     | nop                          | nop                    | nop
rounds_39:
    .rounds 1 bound 6
    ld r12, round_keys(r11)    | ld r13, round_keys+4(r11)    | add r11, r11, 8        | rol r14, r6, 13
    add r6, r6, r12            | mul r12, r14, r13            | nop                    | nop
    rol r13, r6, 2             | nop                          | nop                    | nop
    and r13, r13, r4           | nop                          | nop                    | nop
    rol r12, r12, 5            | rol r13, r12, 10             | ld r15, box(r13)       | nop
    xor r7, r15, r12           | rol r12, r6, r12             | xor r6, r7, r13        | nop
    xor r8, r7, r13            | add r7, r8, r12              | nop                    | nop
    rol r8, r8, r13            | nop                          | nop                    | nop
    add r8, r9, r8             | xor r9, r14, 0               | bne r11, r2, rounds_39 | nop
    xor r11, 0, 0              | nop                          | nop                    | nop
loop_49:
    ld r12, feedback_0031(r11) | ld r13, feedback_0031+4(r11) | add r11, r11, 8        | nop
    and r12, r9, r12           | and r13, r7, r13             | nop                    | nop
    xor r12, r12, r13          | nop                          | nop                    | nop
    sub r6, r6, r12            | nop                          | nop                    | nop
    rol r12, r6, 18            | rol r13, r6, 26              | rol r14, r6, 10        | rol r15, r6, 2
    and r12, r12, r5           | and r13, r13, r5             | and r14, r14, r5       | and r15, r15, r5
    ld r12, box+1024(r12)      | ld r13, box(r13)             | ld r14, box(r14)       | ld r15, box+1024(r15)
    sub r8, r9, r12            | xor r6, r7, r15              | sub r7, r8, r14        | rol r9, r6, 24
    xor r8, r8, r13            | bne r11, r1, loop_49         | nop                    | nop
    add r10, r10, 16           | ld r11, round_keys+144       | ld r12, round_keys+148 | ld r13, round_keys+152
    ld r11, round_keys+156     | sub r6, r6, r11              | sub r7, r7, r12        | sub r8, r8, r13
    sub r9, r9, r11            | st r6, message-16(r10)       | st r7, message-12(r10) | st r8, message-8(r10)
    st r9, message-4(r10)      | bne r10, r0, loop_3          | nop                    | nop
    st r6, iv                  | st r7, iv+4                  | st r8, iv+8            | st r9, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.table box
    li r1, 2044           | li r2, 1020           | ld r3, iv              | ld r4, iv+4
    ld r5, iv+8           | ld r6, iv+12          | xor r7, 0, 0           | nop
loop_2:
    ld r8, message(r7)    | ld r9, round_keys     | ld r10, message+4(r7)  | ld r11, round_keys+4
    xor r3, r8, r3        | xor r4, r10, r4       | ld r8, message+8(r7)   | ld r10, round_keys+8
    add r3, r3, r9        | add r4, r4, r11       | xor r5, r8, r5         | ld r8, message+12(r7)
    rol r5, r3, 2         | rol r9, r3, 26        | rol r10, r3, 18        | add r11, r5, r10
    and r5, r5, r2        | and r9, r9, r2        | and r10, r10, r2       | rol r12, r3, 10
    ld r5, box(r5)        | ld r6, box+1024(r9)   | ld r8, box(r10)        | xor r9, r8, r6
    xor r4, r4, r5        | add r5, r11, r8       | ld r8, round_keys+12   | and r10, r12, r2
    add r3, r4, r6        | add r4, r9, r8        | ld r6, box+1024(r10)   | ror r8, r3, 24
    rol r4, r3, 2         | rol r6, r3, 26        | rol r9, r3, 18         | xor r10, r4, r6
    and r4, r4, r2        | and r6, r6, r2        | and r9, r9, r2         | rol r11, r3, 10
    ld r4, box(r4)        | ld r6, box+1024(r6)   | ld r9, box(r9)         | and r11, r11, r2
    xor r4, r5, r4        | add r5, r10, r9       | add r8, r8, r10        | ld r9, box+1024(r11)
    add r3, r4, r6        | xor r4, r8, r9        | ror r6, r3, 24         | add r7, r7, 16
    rol r8, r3, 2         | rol r9, r3, 26        | rol r10, r3, 18        | rol r11, r3, 10
    and r8, r8, r2        | and r9, r9, r2        | and r10, r10, r2       | and r11, r11, r2
    ld r6, box(r8)        | ld r8, box+1024(r9)   | ld r9, box(r10)        | add r10, r6, r3
    xor r3, r5, r6        | add r4, r4, r9        | ld r5, box+1024(r11)   | ror r6, r3, 24
    add r3, r3, r8        | xor r5, r10, r5       | nop                    | nop
    rol r8, r3, 2         | rol r9, r3, 26        | rol r10, r3, 18        | rol r11, r3, 10
    and r8, r8, r2        | and r9, r9, r2        | and r10, r10, r2       | and r11, r11, r2
    ld r8, box(r8)        | ld r9, box+1024(r9)   | ld r10, box(r10)       | ld r11, box+1024(r11)
    xor r3, r4, r8        | add r4, r5, r10       | xor r5, r6, r11        | ror r6, r3, 24
    add r3, r3, r9        | nop                   | nop                    | nop
    rol r8, r3, 2         | rol r9, r3, 26        | rol r10, r3, 18        | rol r11, r3, 10
    and r8, r8, r2        | and r9, r9, r2        | and r10, r10, r2       | and r11, r11, r2
    ld r8, box(r8)        | ld r9, box+1024(r9)   | ld r10, box(r10)       | ld r11, box+1024(r11)
    xor r3, r4, r8        | add r4, r5, r10       | xor r5, r6, r11        | ror r6, r3, 24
    add r3, r3, r9        | add r6, r6, r5        | ld r8, round_keys+20   | ld r9, round_keys+16
    rol r10, r3, 2        | rol r11, r3, 26       | rol r12, r3, 18        | rol r13, r3, 10
    and r10, r10, r2      | and r11, r11, r2      | and r12, r12, r2       | and r13, r13, r2
    ld r10, box(r10)      | ld r11, box+1024(r11) | ld r12, box(r12)       | ld r13, box+1024(r13)
    xor r3, r4, r10       | add r4, r5, r12       | xor r5, r6, r13        | ror r6, r3, 24
    add r3, r3, r11       | ld r10, round_keys+28 | ld r11, round_keys+24  | nop
    rol r12, r3, 2        | rol r13, r3, 26       | rol r14, r3, 18        | rol r15, r3, 10
    and r12, r12, r2      | and r13, r13, r2      | and r14, r14, r2       | and r15, r15, r2
    ld r6, box(r12)       | ld r12, box+1024(r13) | ld r13, box(r14)       | add r14, r6, r3
    xor r3, r4, r6        | add r4, r5, r13       | ld r5, box+1024(r15)   | ror r6, r3, 24
    add r3, r3, r12       | xor r5, r14, r5       | ld r12, round_keys+36  | ld r13, round_keys+32
    rol r14, r3, 2        | rol r15, r3, 26       | rol r16, r3, 18        | rol r17, r3, 10
    and r14, r14, r2      | and r15, r15, r2      | and r16, r16, r2       | and r17, r17, r2
    ld r14, box(r14)      | ld r15, box+1024(r15) | ld r16, box(r16)       | ld r17, box+1024(r17)
    xor r3, r4, r14       | add r4, r5, r16       | xor r5, r6, r17        | ror r6, r3, 24
    add r3, r3, r15       | xor r4, r4, 0         | xor r6, r6, 0          | ld r14, round_keys+44
    rol r3, r3, 13        | add r9, r3, r9        | ld r15, round_keys+40  | nop
    mul r3, r3, r8        | rol r8, r9, 2         | xor r16, r3, 0         | ld r17, round_keys+52
    and r8, r8, r1        | ld r18, round_keys+48 | nop                    | nop
    ld r8, box(r8)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r6, r9, r3        | xor r9, r6, r19        | nop
    xor r3, r8, r3        | add r5, r5, r6        | nop                    | nop
    rol r3, r3, r19       | xor r5, r5, 0         | nop                    | nop
    add r3, r4, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r4, r3, r11       | nop                    | nop
    mul r3, r3, r10       | rol r6, r4, 2         | xor r8, r3, 0          | ld r10, round_keys+60
    and r6, r6, r1        | ld r11, round_keys+56 | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r4, r4, r3        | xor r16, r16, r19      | nop
    xor r3, r6, r3        | add r4, r9, r4        | nop                    | nop
    rol r3, r3, r19       | xor r4, r4, 0         | nop                    | nop
    add r3, r5, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r5, r3, r13       | nop                    | nop
    mul r3, r3, r12       | rol r6, r5, 2         | xor r9, r3, 0          | ld r12, round_keys+68
    and r6, r6, r1        | ld r13, round_keys+64 | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r5, r5, r3        | xor r8, r8, r19        | nop
    xor r3, r6, r3        | add r5, r16, r5       | nop                    | nop
    rol r3, r3, r19       | xor r5, r5, 0         | nop                    | nop
    add r3, r4, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r4, r3, r15       | nop                    | nop
    mul r3, r3, r14       | rol r6, r4, 2         | xor r14, r3, 0         | ld r15, round_keys+76
    and r6, r6, r1        | ld r16, round_keys+72 | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r4, r4, r3        | xor r9, r9, r19        | nop
    xor r3, r6, r3        | add r4, r8, r4        | nop                    | nop
    rol r3, r3, r19       | xor r4, r4, 0         | nop                    | nop
    add r3, r5, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r5, r3, r18       | nop                    | nop
    mul r3, r3, r17       | rol r6, r5, 2         | xor r8, r3, 0          | ld r17, round_keys+84
    and r6, r6, r1        | ld r18, round_keys+80 | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r5, r5, r3        | xor r14, r14, r19      | nop
    xor r3, r6, r3        | add r5, r9, r5        | nop                    | nop
    rol r3, r3, r19       | xor r5, r5, 0         | nop                    | nop
    add r3, r4, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r4, r3, r11       | nop                    | nop
    mul r3, r3, r10       | rol r6, r4, 2         | xor r9, r3, 0          | ld r10, round_keys+92
    and r6, r6, r1        | ld r11, round_keys+88 | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r4, r4, r3        | xor r8, r8, r19        | nop
    xor r3, r6, r3        | add r4, r14, r4       | nop                    | nop
    rol r3, r3, r19       | xor r4, r4, 0         | nop                    | nop
    add r3, r5, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r5, r3, r13       | ld r6, round_keys+96   | ld r13, round_keys+100
    mul r3, r3, r12       | rol r12, r5, 2        | xor r14, r3, 0         | nop
    and r12, r12, r1      | nop                   | nop                    | nop
    ld r12, box(r12)      | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r5, r5, r3        | xor r9, r9, r19        | nop
    xor r3, r12, r3       | add r5, r8, r5        | nop                    | nop
    rol r3, r3, r19       | xor r5, r5, 0         | nop                    | nop
    add r3, r4, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r4, r3, r16       | ld r8, round_keys+108  | ld r12, round_keys+104
    mul r3, r3, r15       | rol r15, r4, 2        | xor r16, r3, 0         | nop
    and r15, r15, r1      | nop                   | nop                    | nop
    ld r15, box(r15)      | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r19, r3, 10       | nop                    | nop
    xor r3, r3, r19       | rol r4, r4, r3        | xor r14, r14, r19      | nop
    xor r3, r15, r3       | add r4, r9, r4        | nop                    | nop
    rol r3, r3, r19       | nop                   | nop                    | nop
    add r3, r5, r3        | nop                   | nop                    | nop
    rol r3, r3, 13        | add r5, r3, r18       | ld r9, round_keys+116  | ld r15, round_keys+112
    mul r3, r3, r17       | rol r17, r5, 2        | xor r18, r3, 0         | nop
    and r17, r17, r1      | nop                   | nop                    | nop
    ld r17, box(r17)      | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r19, r3, 5        | nop                    | nop
    xor r4, r4, r3        | rol r5, r5, r19       | xor r19, r19, r3       | nop
    rol r4, r4, 13        | add r5, r14, r5       | xor r11, r17, r19      | add r14, r4, r11
    mul r3, r4, r10       | rol r4, r11, r3       | rol r10, r14, 2        | xor r11, r4, 0
    add r4, r16, r4       | and r10, r10, r1      | ld r16, round_keys+124 | ld r17, round_keys+120
    ld r10, box(r10)      | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r19, r3, 5        | nop                    | nop
    xor r5, r5, r3        | rol r14, r14, r19     | xor r19, r19, r3       | nop
    rol r4, r5, 13        | add r5, r4, r14       | xor r6, r10, r19       | add r10, r5, r6
    mul r3, r4, r13       | rol r4, r6, r3        | rol r6, r10, 2         | xor r13, r4, 0
    add r4, r18, r4       | and r6, r6, r1        | ld r14, round_keys+132 | ld r18, round_keys+128
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r19, r3, 5        | nop                    | nop
    xor r5, r5, r3        | rol r10, r10, r19     | xor r19, r19, r3       | nop
    rol r4, r5, 13        | add r5, r4, r10       | xor r6, r6, r19        | add r10, r5, r12
    mul r3, r4, r8        | rol r4, r6, r3        | rol r6, r10, 2         | xor r8, r4, 0
    add r4, r11, r4       | and r6, r6, r1        | ld r11, round_keys+140 | ld r12, round_keys+136
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r19, r3, 5        | nop                    | nop
    xor r5, r5, r3        | rol r10, r10, r19     | xor r19, r19, r3       | nop
    rol r4, r5, 13        | add r5, r4, r10       | xor r6, r6, r19        | add r10, r5, r15
    mul r3, r4, r9        | rol r4, r6, r3        | rol r6, r10, 2         | xor r9, r4, 0
    add r4, r13, r4       | and r6, r6, r1        | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r13, r3, 5        | nop                    | nop
    xor r5, r5, r3        | rol r10, r10, r13     | xor r13, r13, r3       | nop
    rol r4, r5, 13        | add r5, r4, r10       | xor r6, r6, r13        | add r10, r5, r17
    mul r3, r4, r16       | rol r4, r6, r3        | rol r6, r10, 2         | xor r13, r4, 0
    add r4, r8, r4        | and r6, r6, r1        | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r8, r3, 5         | nop                    | nop
    xor r5, r5, r3        | rol r8, r10, r8       | xor r10, r8, r3        | nop
    rol r4, r5, 13        | add r5, r4, r8        | xor r6, r6, r10        | add r8, r5, r18
    mul r3, r4, r14       | rol r4, r6, r3        | rol r6, r8, 2          | xor r10, r4, 0
    add r4, r9, r4        | and r6, r6, r1        | nop                    | nop
    ld r6, box(r6)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r9, r3, 5         | nop                    | nop
    xor r5, r5, r3        | rol r8, r8, r9        | xor r9, r9, r3         | nop
    rol r4, r5, 13        | add r5, r4, r8        | xor r6, r6, r9         | add r8, r5, r12
    mul r3, r4, r11       | rol r6, r6, r3        | rol r9, r8, 2          | nop
    add r6, r13, r6       | and r9, r9, r1        | nop                    | nop
    ld r9, box(r9)        | nop                   | nop                    | nop
    rol r3, r3, 10        | rol r11, r3, 5        | nop                    | nop
    xor r5, r5, r3        | rol r8, r8, r11       | xor r11, r11, r3       | nop
    rol r6, r5, 2         | add r8, r6, r8        | xor r9, r9, r11        | rol r11, r5, 10
    and r3, r6, r2        | rol r6, r9, r3        | and r9, r11, r2        | rol r11, r5, 18
    ld r3, box+1024(r3)   | add r6, r10, r6       | ld r9, box(r9)         | rol r10, r5, 26
    xor r3, r8, r3        | sub r6, r6, r9        | and r8, r11, r2        | and r9, r10, r2
    rol r8, r3, 2         | rol r10, r3, 18       | rol r11, r3, 24        | ld r12, box+1024(r8)
    and r3, r8, r2        | rol r8, r3, 26        | rol r10, r3, 10        | and r13, r10, r2
    ld r3, box+1024(r3)   | ld r9, box(r9)        | and r10, r10, r2       | ld r13, box+1024(r13)
    xor r3, r6, r3        | and r4, r8, r2        | sub r5, r4, r12        | rol r6, r5, 24
    sub r3, r3, r11       | ld r5, box(r10)       | xor r6, r5, r9         | sub r8, r6, r13
    rol r4, r3, 2         | rol r5, r3, 10        | ld r6, box(r4)         | sub r9, r6, r5
    and r4, r4, r2        | and r5, r5, r2        | xor r6, r8, r6         | rol r8, r3, 18
    ld r4, box+1024(r4)   | ld r5, box(r5)        | rol r8, r3, 26         | and r10, r8, r2
    xor r4, r9, r4        | sub r5, r6, r5        | and r6, r8, r2         | ld r8, box+1024(r10)
    sub r3, r4, r5        | sub r4, r11, r8       | ld r6, box(r6)         | rol r8, r3, 24
    rol r4, r3, 2         | rol r6, r3, 10        | rol r9, r3, 18         | xor r10, r4, r6
    and r4, r4, r2        | and r6, r6, r2        | rol r9, r3, 26         | and r11, r9, r2
    ld r4, box+1024(r4)   | ld r6, box(r6)        | and r9, r9, r2         | ld r11, box+1024(r11)
    xor r4, r5, r4        | sub r5, r10, r6       | sub r6, r8, r11        | ld r8, box(r9)
    rol r6, r4, 2         | rol r8, r4, 10        | xor r9, r6, r8         | rol r10, r4, 18
    and r6, r6, r2        | and r8, r8, r2        | rol r10, r4, 26        | and r11, r10, r2
    ld r3, box+1024(r6)   | ld r6, box(r8)        | rol r8, r3, 24         | and r10, r10, r2
    xor r3, r5, r3        | sub r5, r9, r6        | ld r6, box+1024(r11)   | ld r9, box(r10)
    rol r10, r3, 2        | rol r11, r3, 18       | rol r12, r3, 24        | rol r13, r3, 26
    and r3, r10, r2       | rol r10, r3, 10       | and r11, r11, r2       | and r13, r13, r2
    ld r3, box+1024(r3)   | and r6, r10, r2       | ld r8, box+1024(r11)   | sub r10, r8, r6
    xor r3, r5, r3        | rol r4, r4, 24        | ld r5, box(r6)         | xor r6, r10, r9
    sub r3, r3, r12       | sub r4, r4, r8        | ld r5, box(r13)        | sub r6, r6, r5
    rol r4, r3, 2         | rol r5, r3, 10        | xor r8, r4, r5         | rol r9, r3, 18
    and r4, r4, r2        | and r5, r5, r2        | rol r9, r3, 26         | and r10, r9, r2
    ld r4, box+1024(r4)   | ld r5, box(r5)        | and r9, r9, r2         | ld r10, box+1024(r10)
    xor r3, r6, r4        | sub r4, r8, r5        | rol r5, r3, 24         | sub r6, r12, r10
    sub r3, r3, r4        | ld r8, box(r9)        | ld r9, round_keys+144  | ld r10, round_keys+148
    rol r11, r3, 18       | rol r12, r3, 26       | rol r13, r3, 10        | rol r14, r3, 2
    and r11, r11, r2      | and r12, r12, r2      | and r13, r13, r2       | and r14, r14, r2
    ld r6, box+1024(r11)  | xor r8, r6, r8        | ld r11, box(r13)       | ld r12, box(r12)
    sub r3, r5, r6        | ld r5, box+1024(r14)  | rol r6, r3, 24         | sub r8, r8, r11
    xor r3, r3, r12       | xor r4, r4, r5        | ld r5, round_keys+152  | ld r11, round_keys+156
    sub r3, r4, r9        | sub r4, r8, r10       | sub r5, r3, r5         | sub r6, r6, r11
    st r3, message-16(r7) | st r4, message-12(r7) | st r5, message-8(r7)   | st r6, message-4(r7)
    bne r7, r0, loop_2    | nop                   | nop                    | nop
    st r3, iv             | st r4, iv+4           | st r5, iv+8            | st r6, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.table feedback_1300
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
.table box
.table feedback_0013
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    li r1, 64                     | li r2, 2044                   | li r3, -64                 | li r4, 1020
    ld r5, iv                     | ld r6, iv+4                   | ld r7, iv+8                | ld r8, iv+12
    xor r9, 0, 0                  | nop                           | nop                        | nop
loop_3:
    ld r10, message(r9)           | ld r11, message+4(r9)         | ld r12, message+8(r9)      | ld r13, message+12(r9)
    ld r14, round_keys+144        | ld r15, round_keys+148        | ld r16, round_keys+152     | ld r17, round_keys+156
    add r14, r10, r14             | add r15, r11, r15             | add r16, r12, r16          | add r17, r13, r17
    xor r18, r3, 0                | nop                           | nop                        | nop
loop_7:
    ld r19, feedback_1300+64(r18) | ld r20, feedback_1300+68(r18) | ror r21, r17, 24           | nop
    rol r17, r21, 26              | rol r22, r21, 18              | rol r23, r21, 2            | nop
    and r17, r17, r4              | and r22, r22, r4              | and r23, r23, r4           | rol r24, r21, 10
    ld r17, box(r17)              | ld r23, box+1024(r23)         | and r24, r24, r4           | nop
    xor r15, r16, r17             | ld r16, box+1024(r22)         | ld r22, box(r24)           | xor r24, r15, 0
    add r17, r15, r16             | xor r15, r14, r23             | nop                        | nop
    add r16, r24, r22             | and r14, r17, r19             | and r19, r15, r20          | nop
    add r18, r18, 8               | xor r14, r14, r19             | nop                        | nop
    add r14, r21, r14             | bne r18, 0, loop_7            | nop                        | nop
    xor r14, r1, 0                | xor r15, r14, 0               | xor r16, r15, 0            | xor r18, r16, 0
    xor r17, r17, 0               | nop                           | nop                        | nop
rounds_18:
    .rounds 1 bound 8
    ld r19, round_keys+72(r14)    | ld r15, round_keys+76(r14)    | xor r20, r15, 0            | nop
    ror r15, r17, 13              | mul r17, r17, r15             | nop                        | nop
    sub r14, r14, 8               | add r19, r15, r19             | nop                        | nop
    rol r21, r19, 2               | nop                           | nop                        | nop
    rol r17, r17, 5               | rol r21, r17, 10              | and r22, r21, r2           | nop
    ld r17, box(r22)              | xor r19, r17, r21             | rol r22, r19, r17          | nop
    xor r17, r17, r19             | xor r19, r18, 0               | nop                        | nop
    rol r17, r17, r21             | xor r16, r20, r21             | sub r18, r16, r22          | nop
    sub r17, r19, r17             | bne r14, 0, rounds_18         | nop                        | nop
    xor r14, r1, 0                | xor r15, r15, 0               | xor r17, r17, 0            | xor r18, r18, 0
    xor r16, r16, 0               | nop                           | nop                        | nop
rounds_29:
    .rounds 1 bound 5
    ror r15, r17, 13              | ld r19, round_keys+8(r14)     | ld r20, round_keys+12(r14) | xor r21, r15, 0
    add r17, r15, r19             | mul r19, r17, r20             | nop                        | nop
    rol r20, r17, 2               | nop                           | nop                        | nop
    sub r14, r14, 8               | and r20, r20, r2              | nop                        | nop
    rol r19, r19, 5               | rol r20, r19, 10              | ld r22, box(r20)           | nop
    xor r17, r22, r19             | rol r19, r17, r19             | nop                        | nop
    xor r18, r20, r17             | xor r17, r18, r20             | nop                        | nop
    rol r16, r18, r20             | sub r18, r16, r19             | nop                        | nop
    sub r16, r21, r16             | bne r14, 0, rounds_29         | nop                        | nop
    xor r14, r3, 0                | xor r15, r15, 0               | xor r16, r16, 0            | xor r18, r18, 0
    xor r17, r17, 0               | nop                           | nop                        | nop
loop_40:
    ld r19, feedback_0013+64(r14) | ld r20, feedback_0013+68(r14) | nop                        | nop
    and r19, r18, r19             | and r20, r15, r20             | nop                        | nop
    xor r19, r19, r20             | nop                           | nop                        | nop
    sub r17, r17, r19             | nop                           | nop                        | nop
    add r14, r14, 8               | rol r15, r17, 24              | xor r17, r15, 0            | nop
    rol r19, r15, 26              | rol r20, r15, 2               | rol r21, r15, 18           | rol r22, r15, 10
    and r19, r19, r4              | and r20, r20, r4              | and r21, r21, r4           | and r22, r22, r4
    ld r19, box+1024(r19)         | nop                           | nop                        | nop
    sub r17, r17, r19             | ld r19, box(r20)              | ld r20, box(r21)           | ld r21, box+1024(r22)
    xor r16, r17, r19             | sub r18, r16, r20             | xor r17, r18, r21          | bne r14, 0, loop_40
    add r9, r9, 16                | ld r14, round_keys            | ld r19, round_keys+4       | ld r20, round_keys+8
    ld r14, round_keys+12         | sub r15, r15, r14             | sub r16, r16, r19          | sub r18, r18, r20
    sub r5, r17, r14              | xor r6, r15, r5               | xor r7, r16, r6            | xor r14, r18, r7
    xor r5, r5, r8                | st r6, message-16(r9)         | st r7, message-12(r9)      | st r14, message-8(r9)
    st r5, message-4(r9)          | xor r5, r10, 0                | xor r6, r11, 0             | xor r7, r12, 0
    xor r8, r13, 0                | bne r9, r0, loop_3            | nop                        | nop
    st r5, iv                     | st r6, iv+4                   | st r7, iv+8                | st r8, iv+12

.kernel ecb encrypt
.context round_keys 160
.table box
.table feedback_0031
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    li r1, -64                   | li r2, 2044                  | li r3, -2                  | li r4, 1020
    xor r5, 0, 0                 | nop                          | nop                        | nop
loop_2:
    ld r6, message(r5)           | ld r7, message+4(r5)         | ld r8, message+8(r5)       | ld r9, message+12(r5)
    ld r10, round_keys           | ld r11, round_keys+4         | ld r12, round_keys+8       | ld r13, round_keys+12
    add r6, r6, r10              | add r7, r7, r11              | add r8, r8, r12            | add r9, r9, r13
    xor r10, r3, 0               | nop                          | nop                        | nop
loop_6:
    add r10, r10, 1              | rol r11, r6, 2               | nop                        | nop
    and r11, r11, r4             | rol r12, r6, 26              | rol r13, r6, 18            | rol r14, r6, 10
    ld r11, box(r11)             | and r12, r12, r4             | and r13, r13, r4           | and r14, r14, r4
    xor r7, r7, r11              | ld r11, box+1024(r12)        | ld r12, box(r13)           | ld r13, box+1024(r14)
    add r6, r7, r11              | xor r7, r9, r13              | ror r9, r6, 24             | nop
    rol r11, r6, 2               | rol r13, r6, 26              | rol r14, r6, 18            | nop
    add r8, r8, r12              | and r11, r11, r4             | and r12, r13, r4           | and r13, r14, r4
    ld r11, box(r11)             | ld r12, box+1024(r12)        | ld r13, box(r13)           | rol r14, r6, 10
    add r7, r9, r7               | xor r8, r8, r11              | add r9, r7, r13            | and r11, r14, r4
    add r8, r8, r12              | ld r11, box+1024(r11)        | nop                        | nop
    ror r6, r6, 24               | rol r12, r8, 2               | rol r13, r8, 26            | rol r14, r8, 18
    and r12, r12, r4             | and r13, r13, r4             | and r14, r14, r4           | rol r15, r8, 10
    ld r12, box(r12)             | ld r13, box+1024(r13)        | ld r14, box(r14)           | and r15, r15, r4
    xor r6, r7, r11              | add r7, r6, r8               | xor r9, r9, r12            | ld r11, box+1024(r15)
    add r8, r9, r13              | ror r12, r8, 24              | nop                        | nop
    rol r13, r8, 2               | rol r15, r8, 18              | rol r16, r8, 10            | ror r9, r8, 24
    add r6, r6, r14              | and r8, r13, r4              | rol r13, r8, 26            | and r14, r16, r4
    xor r7, r7, r11              | ld r8, box(r8)               | and r11, r13, r4           | and r13, r15, r4
    xor r6, r6, r8               | ld r8, box+1024(r11)         | ld r11, box(r13)           | ld r13, box+1024(r14)
    add r6, r6, r8               | add r7, r7, r11              | xor r8, r12, r13           | bne r10, 0, loop_6
    xor r7, r1, 0                | xor r8, r9, 0                | xor r9, r8, 0              | xor r10, r7, 0
    xor r6, r6, 0                | nop                          | nop                        | nop
rounds_28:
    .rounds 1 bound 9
    rol r8, r6, 13               | ld r11, round_keys+80(r7)    | ld r12, round_keys+84(r7)  | xor r13, r8, 0
    add r6, r6, r11              | mul r11, r8, r12             | nop                        | nop
    add r7, r7, 8                | rol r12, r6, 2               | nop                        | nop
    and r12, r12, r2             | nop                          | nop                        | nop
    rol r11, r11, 5              | rol r12, r11, 10             | ld r14, box(r12)           | nop
    xor r6, r11, r12             | rol r11, r6, r11             | nop                        | nop
    xor r6, r14, r6              | xor r14, r10, 0              | nop                        | nop
    rol r6, r6, r12              | xor r9, r13, r12             | add r10, r9, r11           | nop
    add r6, r14, r6              | bne r7, 0, rounds_28         | nop                        | nop
    xor r6, r1, 0                | xor r7, r8, 0                | xor r8, r6, 0              | xor r10, r10, 0
    xor r9, r9, 0                | nop                          | nop                        | nop
rounds_39:
    .rounds 1 bound 6
    rol r7, r8, 13               | ld r11, round_keys+144(r6)   | ld r12, round_keys+148(r6) | xor r13, r7, 0
    add r8, r8, r11              | mul r11, r7, r12             | nop                        | nop
    rol r12, r8, 2               | nop                          | nop                        | nop
    add r6, r6, 8                | and r12, r12, r2             | nop                        | nop
    rol r11, r11, 5              | rol r12, r11, 10             | ld r14, box(r12)           | nop
    xor r8, r11, r12             | rol r11, r8, r11             | nop                        | nop
    xor r10, r14, r8             | xor r8, r10, r12             | nop                        | nop
    rol r9, r10, r12             | add r10, r9, r11             | nop                        | nop
    add r9, r13, r9              | bne r6, 0, rounds_39         | nop                        | nop
    xor r6, r1, 0                | xor r7, r7, 0                | xor r8, r9, 0              | xor r9, r8, 0
    xor r10, r10, 0              | nop                          | nop                        | nop
loop_50:
    ld r11, feedback_0031+64(r6) | ld r12, feedback_0031+68(r6) | nop                        | nop
    and r11, r7, r11             | and r12, r10, r12            | nop                        | nop
    add r6, r6, 8                | xor r11, r11, r12            | nop                        | nop
    sub r9, r9, r11              | nop                          | nop                        | nop
    rol r11, r9, 18              | rol r12, r9, 26              | rol r13, r9, 2             | rol r14, r9, 10
    and r7, r11, r4              | and r11, r12, r4             | and r12, r14, r4           | xor r14, r7, 0
    ld r9, box+1024(r7)          | and r12, r13, r4             | ld r13, box(r12)           | rol r7, r9, 24
    sub r9, r14, r9              | ld r11, box(r11)             | ld r12, box+1024(r12)      | nop
    xor r8, r9, r11              | xor r9, r10, r12             | sub r10, r8, r13           | bne r6, 0, loop_50
    add r5, r5, 16               | ld r6, round_keys+144        | ld r11, round_keys+148     | ld r12, round_keys+152
    ld r6, round_keys+156        | sub r8, r9, r6               | sub r9, r10, r11           | sub r10, r8, r12
    sub r6, r7, r6               | st r8, message-16(r5)        | st r9, message-12(r5)      | st r10, message-8(r5)
    st r6, message-4(r5)         | bne r5, r0, loop_2           | nop                        | nop

.kernel ecb decrypt
.context round_keys 160
.table feedback_1300
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
.table box
.table feedback_0013
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    li r1, 56                     | li r2, 2044                   | li r3, -64               | li r4, 1020
    xor r5, 0, 0                  | nop                           | nop                      | nop
loop_2:
    ld r6, message(r5)            | ld r7, message+4(r5)          | ld r8, message+8(r5)     | ld r9, message+12(r5)
    ld r10, round_keys+144        | ld r11, round_keys+148        | ld r12, round_keys+152   | ld r13, round_keys+156
    add r6, r6, r10               | add r7, r7, r11               | add r8, r8, r12          | add r9, r9, r13
    xor r10, r3, 0                | nop                           | nop                      | nop
loop_6:
    ld r11, feedback_1300+64(r10) | ld r12, feedback_1300+68(r10) | ror r13, r9, 24          | nop
    rol r9, r13, 26               | rol r14, r13, 18              | rol r15, r13, 2          | nop
    and r9, r9, r4                | and r14, r14, r4              | and r15, r15, r4         | rol r16, r13, 10
    ld r9, box(r9)                | ld r15, box+1024(r15)         | and r16, r16, r4         | nop
    xor r7, r8, r9                | ld r8, box+1024(r14)          | ld r14, box(r16)         | xor r16, r7, 0
    add r9, r7, r8                | xor r7, r6, r15               | nop                      | nop
    add r8, r16, r14              | and r6, r9, r11               | and r11, r7, r12         | nop
    add r10, r10, 8               | xor r6, r6, r11               | nop                      | nop
    add r6, r13, r6               | bne r10, 0, loop_6            | nop                      | nop
    ld r6, round_keys+140         | xor r7, r6, 0                 | xor r10, r7, 0           | ror r11, r9, 13
    ld r6, round_keys+136         | mul r8, r9, r6                | xor r9, r1, 0            | xor r12, r8, 0
    nop                           | nop                           | nop                      | nop
    nop                           | nop                           | nop                      | nop
rounds_19:
    .rounds 1 bound 8
    sub r9, r9, 8                 | add r6, r11, r6               | xor r13, r12, 0          | nop
    rol r12, r6, 2                | nop                           | nop                      | nop
    rol r8, r8, 5                 | rol r12, r8, 10               | and r14, r12, r2         | nop
    ld r7, box(r14)               | xor r14, r8, r12              | xor r15, r7, r12         | nop
    xor r6, r7, r14               | rol r7, r6, r8                | nop                      | nop
    rol r6, r6, r12               | sub r12, r10, r7              | nop                      | nop
    ld r6, round_keys+84(r9)      | xor r7, r11, 0                | xor r10, r15, 0          | sub r8, r13, r6
    ror r11, r8, 13               | mul r8, r8, r6                | ld r6, round_keys+80(r9) | bne r9, 0, rounds_19
    add r6, r11, r6               | xor r9, r12, 0                | ld r12, round_keys+72    | ld r13, round_keys+76
    rol r11, r6, 2                | xor r14, r11, 0               | xor r15, r1, 0           | nop
    rol r8, r8, 5                 | rol r11, r8, 10               | and r16, r11, r2         | nop
    ld r6, box(r16)               | xor r7, r8, r11               | xor r8, r7, r11          | rol r16, r6, r8
    xor r6, r6, r7                | sub r7, r10, r16              | nop                      | nop
    rol r6, r6, r11               | nop                           | nop                      | nop
    sub r6, r9, r6                | nop                           | nop                      | nop
    ror r6, r6, 13                | mul r9, r6, r13               | nop                      | nop
    add r10, r6, r12              | nop                           | nop                      | nop
    rol r11, r10, 2               | nop                           | nop                      | nop
    rol r9, r9, 5                 | rol r11, r9, 10               | and r12, r11, r2         | nop
    ld r7, box(r12)               | xor r12, r9, r11              | xor r13, r7, r11         | nop
rounds_39:
    .rounds 1 bound 5
    sub r15, r15, 8               | xor r7, r7, r12               | rol r9, r10, r9          | nop
    ld r7, round_keys+16(r15)     | ld r8, round_keys+20(r15)     | rol r9, r7, r11          | sub r12, r8, r9
    ror r6, r13, 13               | mul r9, r13, r8               | xor r14, r6, 0           | sub r8, r14, r9
    add r10, r6, r7               | nop                           | nop                      | nop
    rol r7, r10, 2                | nop                           | nop                      | nop
    rol r9, r9, 5                 | rol r11, r9, 10               | and r7, r7, r2           | nop
    ld r7, box(r7)                | xor r12, r9, r11              | xor r13, r12, r11        | bne r15, 0, rounds_39
    xor r6, r7, r12               | rol r7, r10, r9               | xor r9, r3, 0            | xor r10, r6, 0
    rol r6, r6, r11               | sub r7, r8, r7                | xor r8, r13, 0           | nop
    sub r6, r14, r6               | nop                           | nop                      | nop
loop_49:
    ld r11, feedback_0013+64(r9)  | ld r12, feedback_0013+68(r9)  | nop                      | nop
    and r11, r7, r11              | and r12, r10, r12             | nop                      | nop
    xor r11, r11, r12             | nop                           | nop                      | nop
    sub r8, r8, r11               | nop                           | nop                      | nop
    add r9, r9, 8                 | rol r10, r8, 24               | xor r8, r10, 0           | nop
    rol r11, r10, 26              | rol r12, r10, 2               | rol r13, r10, 18         | rol r14, r10, 10
    and r11, r11, r4              | and r12, r12, r4              | and r13, r13, r4         | and r14, r14, r4
    ld r11, box+1024(r11)         | nop                           | nop                      | nop
    sub r8, r8, r11               | ld r11, box(r12)              | ld r12, box(r13)         | ld r13, box+1024(r14)
    xor r6, r8, r11               | sub r7, r6, r12               | xor r8, r7, r13          | bne r9, 0, loop_49
    add r5, r5, 16                | ld r9, round_keys             | ld r11, round_keys+4     | ld r12, round_keys+8
    ld r6, round_keys+12          | sub r7, r10, r9               | sub r9, r6, r11          | sub r10, r7, r12
    sub r6, r8, r6                | st r7, message-16(r5)         | st r9, message-12(r5)    | st r10, message-8(r5)
    st r6, message-4(r5)          | bne r5, r0, loop_2            | nop                      | nop
