; rc6 on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, 168             | ld r2, iv               | ld r3, iv+4            | ld r4, iv+8
    ld r5, iv+12           | xor r6, 0, 0            | nop                    | nop
loop_2:
    ld r7, message(r6)     | ld r8, message+4(r6)    | ld r9, message+8(r6)   | ld r10, message+12(r6)
    xor r2, r7, r2         | xor r4, r9, r4          | ld r7, round_keys      | ld r9, round_keys+4
    xor-add r5, r8, r3, r7 | xor-add r7, r10, r5, r9 | xor r3, 8, 0           | nop
rounds_5:
    .rounds 1 bound 7
    addinc r8, r5, r5      | addinc r9, r7, r7       | ld r10, round_keys(r3) | ld r11, round_keys+4(r3)
    mul r8, r5, r8         | mul r9, r7, r9          | add r3, r3, 8          | nop
    nop                    | nop                     | nop                    | nop
    nop                    | nop                     | nop                    | nop
    rol r8, r8, 5          | rol r9, r9, 5           | nop                    | nop
    xor-rol r5, r4, r9, r8 | xor-rol r7, r2, r8, r9  | xor r2, r5, 0          | xor r4, r7, 0
    add r5, r5, r11        | add r7, r7, r10         | bne r3, r1, rounds_5   | nop
    add r6, r6, 16         | ld r8, round_keys+168   | ld r9, round_keys+172  | xor r3, r5, 0
    add r2, r2, r8         | add r4, r4, r9          | st r5, message-12(r6)  | st r7, message-4(r6)
    st r2, message-16(r6)  | st r4, message-8(r6)    | xor r5, r7, 0          | bne r6, r0, loop_2
    st r2, iv              | st r3, iv+4             | st r4, iv+8            | st r5, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
    ld r1, iv              | ld r2, iv+4             | ld r3, iv+8             | ld r4, iv+12
    xor r5, 0, 0           | nop                     | nop                     | nop
loop_2:
    ld r6, message+4(r5)   | ld r7, message+12(r5)   | ld r8, round_keys       | ld r9, round_keys+4
    xor-add r2, r6, r2, r8 | xor-add r4, r7, r4, r9  | ld r6, message+8(r5)    | ld r7, message(r5)
    addinc r1, r2, r2      | addinc r3, r4, r4       | xor r6, r6, r3          | xor r7, r7, r1
    mul r1, r2, r1         | mul r3, r4, r3          | ld r8, round_keys+12    | ld r9, round_keys+8
    xor r2, r4, 0          | xor r4, r2, 0           | ld r10, round_keys+20   | ld r11, round_keys+16
    ld r12, round_keys+28  | ld r13, round_keys+24   | ld r14, round_keys+36   | ld r15, round_keys+32
    rol r1, r1, 5          | rol r3, r3, 5           | rol-xor r6, r3, 5, r6   | ld r16, round_keys+44
    rol r1, r6, r1         | xor-rol r3, r7, r1, r3  | ld r6, round_keys+40    | ld r7, round_keys+52
    add r1, r1, r8         | add r3, r3, r9          | ld r8, round_keys+48    | add r5, r5, 16
    addinc r9, r1, r1      | addinc r17, r3, r3      | xor r18, r3, 0          | xor r19, r1, 0
    mul r1, r1, r9         | mul r3, r3, r17         | ld r9, round_keys+60    | ld r17, round_keys+56
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r3, 5           | rol-xor r3, r3, 5, r2   | nop
    rol r1, r3, r1         | xor-rol r2, r4, r1, r2  | nop                     | nop
    add r1, r1, r10        | add r2, r2, r11         | nop                     | nop
    addinc r3, r1, r1      | addinc r4, r2, r2       | xor r10, r2, 0          | xor r11, r1, 0
    mul r1, r1, r3         | mul r2, r2, r4          | ld r3, round_keys+68    | ld r4, round_keys+64
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r12        | add r2, r2, r13         | nop                     | nop
    addinc r12, r1, r1     | addinc r13, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r12        | mul r2, r2, r13         | ld r12, round_keys+76   | ld r13, round_keys+72
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r10, r2, 5, r10 | nop
    rol r1, r10, r1        | xor-rol r2, r11, r1, r2 | nop                     | nop
    add r1, r1, r14        | add r2, r2, r15         | nop                     | nop
    addinc r10, r1, r1     | addinc r11, r2, r2      | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r10        | mul r2, r2, r11         | ld r10, round_keys+84   | ld r11, round_keys+80
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r16        | add r2, r2, r6          | nop                     | nop
    addinc r6, r1, r1      | addinc r16, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r6         | mul r2, r2, r16         | ld r6, round_keys+92    | ld r16, round_keys+88
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r14, r2, 5, r14 | nop
    rol r1, r14, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r7         | add r2, r2, r8          | nop                     | nop
    addinc r7, r1, r1      | addinc r8, r2, r2       | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r7         | mul r2, r2, r8          | ld r7, round_keys+100   | ld r8, round_keys+96
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r9         | add r2, r2, r17         | nop                     | nop
    addinc r9, r1, r1      | addinc r17, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r9         | mul r2, r2, r17         | ld r9, round_keys+108   | ld r17, round_keys+104
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r14, r2, 5, r14 | nop
    rol r1, r14, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r3         | add r2, r2, r4          | nop                     | nop
    addinc r3, r1, r1      | addinc r4, r2, r2       | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r3         | mul r2, r2, r4          | ld r3, round_keys+116   | ld r4, round_keys+112
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r12        | add r2, r2, r13         | nop                     | nop
    addinc r12, r1, r1     | addinc r13, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r12        | mul r2, r2, r13         | ld r12, round_keys+124  | ld r13, round_keys+120
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r14, r2, 5, r14 | nop
    rol r1, r14, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r10        | add r2, r2, r11         | nop                     | nop
    addinc r10, r1, r1     | addinc r11, r2, r2      | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r10        | mul r2, r2, r11         | ld r10, round_keys+132  | ld r11, round_keys+128
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r6         | add r2, r2, r16         | nop                     | nop
    addinc r6, r1, r1      | addinc r16, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r6         | mul r2, r2, r16         | ld r6, round_keys+140   | ld r16, round_keys+136
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r14, r2, 5, r14 | nop
    rol r1, r14, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r7         | add r2, r2, r8          | nop                     | nop
    addinc r7, r1, r1      | addinc r8, r2, r2       | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r7         | mul r2, r2, r8          | ld r7, round_keys+148   | ld r8, round_keys+144
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r18, r2, 5, r18 | nop
    rol r1, r18, r1        | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r9         | add r2, r2, r17         | nop                     | nop
    addinc r9, r1, r1      | addinc r17, r2, r2      | xor r18, r2, 0          | xor r19, r1, 0
    mul r1, r1, r9         | mul r2, r2, r17         | ld r9, round_keys+156   | ld r17, round_keys+152
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r14, r2, 5, r14 | nop
    rol r1, r14, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r3         | add r2, r2, r4          | nop                     | nop
    addinc r3, r1, r1      | addinc r4, r2, r2       | xor r14, r2, 0          | xor r15, r1, 0
    mul r1, r1, r3         | mul r2, r2, r4          | ld r4, round_keys+164   | ld r20, round_keys+160
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r3, r2, 5, r18  | nop
    rol r1, r3, r1         | xor-rol r2, r19, r1, r2 | nop                     | nop
    add r1, r1, r12        | add r2, r2, r13         | ld r3, round_keys+168   | ld r12, round_keys+172
    addinc r13, r1, r1     | addinc r18, r2, r2      | xor r19, r2, 0          | xor r21, r1, 0
    mul r1, r1, r13        | mul r2, r2, r18         | nop                     | nop
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r13, r2, 5, r14 | nop
    rol r1, r13, r1        | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r1, r1, r10        | add r2, r2, r11         | nop                     | nop
    addinc r10, r1, r1     | addinc r11, r2, r2      | xor r13, r2, 0          | xor r14, r1, 0
    mul r1, r1, r10        | mul r2, r2, r11         | nop                     | nop
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r10, r2, 5, r19 | nop
    rol r1, r10, r1        | xor-rol r2, r21, r1, r2 | nop                     | nop
    add r1, r1, r6         | add r2, r2, r16         | nop                     | nop
    addinc r6, r1, r1      | addinc r10, r2, r2      | xor r11, r2, 0          | xor r15, r1, 0
    mul r1, r1, r6         | mul r2, r2, r10         | nop                     | nop
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r6, r2, 5, r13  | nop
    rol r1, r6, r1         | xor-rol r2, r14, r1, r2 | nop                     | nop
    add r1, r1, r7         | add r2, r2, r8          | nop                     | nop
    addinc r6, r1, r1      | addinc r7, r2, r2       | xor r8, r2, 0           | xor r10, r1, 0
    mul r1, r1, r6         | mul r2, r2, r7          | nop                     | nop
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r1, r1, 5          | rol r2, r2, 5           | rol-xor r6, r2, 5, r11  | nop
    rol r1, r6, r1         | xor-rol r2, r15, r1, r2 | nop                     | nop
    add r2, r1, r9         | add r6, r2, r17         | nop                     | nop
    addinc r7, r2, r2      | addinc r9, r6, r6       | xor-add r1, r2, 0, r3   | xor-add r3, r6, 0, r12
    mul r2, r2, r7         | mul r6, r6, r9          | st r1, message-16(r5)   | st r3, message-8(r5)
    nop                    | nop                     | nop                     | nop
    nop                    | nop                     | nop                     | nop
    rol r2, r2, 5          | rol r6, r6, 5           | rol-xor r7, r6, 5, r8   | nop
    rol r2, r7, r2         | xor-rol r6, r10, r2, r6 | nop                     | nop
    add r2, r2, r4         | add r4, r6, r20         | nop                     | nop
    st r2, message-12(r5)  | st r4, message-4(r5)    | bne r5, r0, loop_2      | nop
    st r1, iv              | st r2, iv+4             | st r3, iv+8             | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 176
    li r1, 160                 | ld r2, iv                  | ld r3, iv+4              | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0               | nop                      | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)     | ld r10, message+12(r6)
    ld r11, round_keys+168     | ld r12, round_keys+172     | xor r13, r1, 0           | xor r14, r8, 0
    sub r11, r7, r11           | sub r12, r9, r12           | xor r15, r10, 0          | nop
rounds_5:
    .rounds 1 bound 6
    addinc r16, r11, r11       | addinc r17, r12, r12       | ld r18, round_keys(r13)  | ld r19, round_keys+4(r13)
    mul r16, r11, r16          | mul r17, r12, r17          | sub r13, r13, 8          | sub r18, r15, r18
    sub r11, r14, r19          | xor r14, r11, 0            | xor r15, r12, 0          | nop
    nop                        | nop                        | nop                      | nop
    rol r12, r16, 5            | rol r16, r17, 5            | nop                      | nop
    ror-xor r11, r18, r16, r12 | ror-xor r12, r11, r12, r16 | bne r13, 0, rounds_5     | nop
    add r6, r6, 16             | ld r2, round_keys          | ld r11, round_keys+4     | xor r13, r11, r2
    sub-xor r2, r14, r2, r3    | xor r3, r12, r4            | sub-xor r4, r15, r11, r5 | st r13, message-16(r6)
    st r2, message-12(r6)      | st r3, message-8(r6)       | st r4, message-4(r6)     | xor r2, r7, 0
    xor r3, r8, 0              | xor r4, r9, 0              | xor r5, r10, 0           | bne r6, r0, loop_2
    st r2, iv                  | st r3, iv+4                | st r4, iv+8              | st r5, iv+12

.kernel ecb encrypt
.context round_keys 176
    li r1, 168             | xor r2, 0, 0           | nop                    | nop
loop_1:
    ld r3, message(r2)     | ld r4, message+4(r2)   | ld r5, message+8(r2)   | ld r6, message+12(r2)
    ld r7, round_keys      | ld r8, round_keys+4    | xor r9, 8, 0           | nop
    add r4, r4, r7         | add r6, r6, r8         | nop                    | nop
rounds_4:
    .rounds 1 bound 7
    addinc r7, r4, r4      | addinc r8, r6, r6      | ld r10, round_keys(r9) | ld r11, round_keys+4(r9)
    mul r7, r4, r7         | mul r8, r6, r8         | add r9, r9, 8          | nop
    nop                    | nop                    | nop                    | nop
    nop                    | nop                    | nop                    | nop
    rol r7, r7, 5          | rol r8, r8, 5          | nop                    | nop
    xor-rol r4, r5, r8, r7 | xor-rol r6, r3, r7, r8 | xor r3, r4, 0          | xor r5, r6, 0
    add r4, r4, r11        | add r6, r6, r10        | bne r9, r1, rounds_4   | nop
    add r2, r2, 16         | ld r7, round_keys+168  | ld r8, round_keys+172  | nop
    add r3, r3, r7         | add r4, r5, r8         | st r4, message-12(r2)  | st r6, message-4(r2)
    st r3, message-16(r2)  | st r4, message-8(r2)   | bne r2, r0, loop_1     | nop

.kernel ecb decrypt
.context round_keys 176
    li r1, 160              | xor r2, 0, 0           | nop                    | nop
loop_1:
    ld r3, message(r2)      | ld r4, message+4(r2)   | ld r5, message+8(r2)   | ld r6, message+12(r2)
    ld r7, round_keys+168   | ld r8, round_keys+172  | xor r9, r1, 0          | nop
    sub r3, r3, r7          | sub r5, r5, r8         | nop                    | nop
rounds_4:
    .rounds 1 bound 6
    addinc r7, r3, r3       | addinc r8, r5, r5      | ld r10, round_keys(r9) | ld r11, round_keys+4(r9)
    mul r7, r3, r7          | mul r8, r5, r8         | sub r9, r9, 8          | sub r10, r6, r10
    sub r3, r4, r11         | xor r4, r3, 0          | xor r6, r5, 0          | nop
    nop                     | nop                    | nop                    | nop
    rol r5, r7, 5           | rol r7, r8, 5          | nop                    | nop
    ror-xor r3, r10, r7, r5 | ror-xor r5, r3, r5, r7 | bne r9, 0, rounds_4    | nop
    add r2, r2, 16          | ld r7, round_keys      | ld r8, round_keys+4    | nop
    sub r3, r4, r7          | sub r4, r6, r8         | st r3, message-16(r2)  | st r5, message-8(r2)
    st r3, message-12(r2)   | st r4, message-4(r2)   | bne r2, r0, loop_1     | nop
