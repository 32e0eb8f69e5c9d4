; rc6 on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -160             | ld r2, iv                   | ld r3, iv+4
    ld r4, iv+8             | ld r5, iv+12                | xor r6, 0, 0
loop_2:
    ld r7, message(r6)      | ld r8, message+4(r6)        | ld r9, message+8(r6)
    ld r2, message+12(r6)   | xor r4, r7, r2              | xor r7, r9, r4
    ld r9, round_keys       | ld r10, round_keys+4        | xor r11, r1, 0
    xor-add r3, r8, r3, r9  | xor-add r5, r2, r5, r10     | nop
rounds_6:
    .rounds 1 bound 7
    addinc r2, r3, r3       | addinc r8, r5, r5           | nop
    mul r2, r3, r2          | mul r8, r5, r8              | ld r9, round_keys+172(r11)
    add r11, r11, 8         | ld r10, round_keys+168(r11) | nop
    xor r12, r7, 0          | nop                         | nop
    rol r2, r2, 5           | rol r5, r8, 5               | xor r7, r5, 0
    xor-rol r2, r12, r5, r2 | xor-rol r3, r4, r2, r5      | xor r4, r3, 0
    add r3, r2, r9          | add r5, r3, r10             | bne r11, 0, rounds_6
    add r6, r6, 16          | ld r2, round_keys+168       | ld r8, round_keys+172
    add r2, r4, r2          | add r4, r7, r8              | st r3, message-12(r6)
    st r2, message-16(r6)   | st r4, message-8(r6)        | st r5, message-4(r6)
    xor r3, r3, 0           | xor r5, r5, 0               | bne r6, r0, loop_2
    st r2, iv               | st r3, iv+4                 | st r4, iv+8
    st r5, iv+12            | nop                         | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
    ld r1, iv               | ld r2, iv+4             | ld r3, iv+8
    ld r4, iv+12            | xor r5, 0, 0            | nop
loop_2:
    ld r6, message+4(r5)    | ld r7, message+12(r5)   | ld r8, round_keys
    ld r2, round_keys+4     | xor-add r6, r6, r2, r8  | ld r8, message(r5)
    xor-add r2, r7, r4, r2  | addinc r4, r6, r6       | ld r7, message+8(r5)
    addinc r1, r2, r2       | mul r4, r6, r4          | xor r8, r8, r1
    mul r1, r2, r1          | xor-xor r3, r7, r3, 0   | ld r7, round_keys+12
    ld r2, round_keys+8     | xor r6, r6, 0           | xor-xor r9, r2, 0, 0
    rol r4, r4, 5           | ld r10, round_keys+20   | ld r11, round_keys+16
    rol r1, r1, 5           | ld r12, round_keys+28   | ld r13, round_keys+24
    xor-rol r1, r3, r1, r4  | xor-rol r3, r8, r4, r1  | ld r4, round_keys+36
    add r1, r1, r7          | add r2, r3, r2          | ld r3, round_keys+32
    addinc r7, r1, r1       | addinc r8, r2, r2       | xor r14, r1, 0
    mul r1, r1, r7          | mul r2, r2, r8          | xor-xor r7, r2, 0, 0
    ld r8, round_keys+44    | ld r15, round_keys+40   | ld r16, round_keys+52
    ld r17, round_keys+48   | ld r18, round_keys+60   | ld r19, round_keys+56
    rol r1, r1, 5           | rol r2, r2, 5           | add r5, r5, 16
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | ld r6, round_keys+68
    add r1, r1, r10         | add r2, r2, r11         | ld r9, round_keys+64
    addinc r10, r1, r1      | addinc r11, r2, r2      | xor r20, r1, 0
    mul r1, r1, r10         | mul r2, r2, r11         | xor-xor r10, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r7, r2, r1  | xor-rol r2, r14, r1, r2 | ld r7, round_keys+76
    add r1, r1, r12         | add r2, r2, r13         | ld r11, round_keys+72
    addinc r12, r1, r1      | addinc r13, r2, r2      | xor r14, r1, 0
    mul r1, r1, r12         | mul r2, r2, r13         | xor-xor r12, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r10, r2, r1 | xor-rol r2, r20, r1, r2 | ld r10, round_keys+84
    add r1, r1, r4          | add r2, r2, r3          | ld r3, round_keys+80
    addinc r4, r1, r1       | addinc r13, r2, r2      | xor r20, r1, 0
    mul r1, r1, r4          | mul r2, r2, r13         | xor-xor r4, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r12, r2, r1 | xor-rol r2, r14, r1, r2 | ld r12, round_keys+92
    add r1, r1, r8          | add r2, r2, r15         | ld r8, round_keys+88
    addinc r13, r1, r1      | addinc r14, r2, r2      | xor r15, r1, 0
    mul r1, r1, r13         | mul r2, r2, r14         | xor-xor r13, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r4, r2, r1  | xor-rol r2, r20, r1, r2 | ld r4, round_keys+100
    add r1, r1, r16         | add r2, r2, r17         | ld r14, round_keys+96
    addinc r16, r1, r1      | addinc r17, r2, r2      | xor r20, r1, 0
    mul r1, r1, r16         | mul r2, r2, r17         | xor-xor r16, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r13, r2, r1 | xor-rol r2, r15, r1, r2 | ld r13, round_keys+108
    add r1, r1, r18         | add r2, r2, r19         | ld r15, round_keys+104
    addinc r17, r1, r1      | addinc r18, r2, r2      | xor r19, r1, 0
    mul r1, r1, r17         | mul r2, r2, r18         | xor-xor r17, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r16, r2, r1 | xor-rol r2, r20, r1, r2 | ld r16, round_keys+116
    add r1, r1, r6          | add r2, r2, r9          | ld r6, round_keys+112
    addinc r9, r1, r1       | addinc r18, r2, r2      | xor r20, r1, 0
    mul r1, r1, r9          | mul r2, r2, r18         | xor-xor r9, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r17, r2, r1 | xor-rol r2, r19, r1, r2 | ld r17, round_keys+124
    add r1, r1, r7          | add r2, r2, r11         | ld r7, round_keys+120
    addinc r11, r1, r1      | addinc r18, r2, r2      | xor r19, r1, 0
    mul r1, r1, r11         | mul r2, r2, r18         | xor-xor r11, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r20, r1, r2 | ld r9, round_keys+132
    add r1, r1, r10         | add r2, r2, r3          | ld r3, round_keys+128
    addinc r10, r1, r1      | addinc r18, r2, r2      | xor r20, r1, 0
    mul r1, r1, r10         | mul r2, r2, r18         | xor-xor r10, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r11, r2, r1 | xor-rol r2, r19, r1, r2 | ld r11, round_keys+140
    add r1, r1, r12         | add r2, r2, r8          | ld r8, round_keys+136
    addinc r12, r1, r1      | addinc r18, r2, r2      | xor r19, r1, 0
    mul r1, r1, r12         | mul r2, r2, r18         | xor-xor r12, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r10, r2, r1 | xor-rol r2, r20, r1, r2 | ld r10, round_keys+148
    add r1, r1, r4          | add r2, r2, r14         | ld r4, round_keys+144
    addinc r14, r1, r1      | addinc r18, r2, r2      | xor r20, r1, 0
    mul r1, r1, r14         | mul r2, r2, r18         | xor-xor r14, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r12, r2, r1 | xor-rol r2, r19, r1, r2 | ld r12, round_keys+156
    add r1, r1, r13         | add r2, r2, r15         | ld r13, round_keys+152
    addinc r15, r1, r1      | addinc r18, r2, r2      | xor r19, r1, 0
    mul r1, r1, r15         | mul r2, r2, r18         | xor-xor r15, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r14, r2, r1 | xor-rol r2, r20, r1, r2 | ld r14, round_keys+164
    add r1, r1, r16         | add r2, r2, r6          | ld r6, round_keys+160
    addinc r16, r1, r1      | addinc r18, r2, r2      | xor r20, r1, 0
    mul r1, r1, r16         | mul r2, r2, r18         | xor-xor r16, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | ld r18, round_keys+168
    xor-rol r1, r15, r2, r1 | xor-rol r2, r19, r1, r2 | ld r15, round_keys+172
    add r1, r1, r17         | add r2, r2, r7          | nop
    addinc r7, r1, r1       | addinc r17, r2, r2      | xor r19, r1, 0
    mul r1, r1, r7          | mul r2, r2, r17         | xor-xor r7, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r16, r2, r1 | xor-rol r2, r20, r1, r2 | nop
    add r1, r1, r9          | add r2, r2, r3          | nop
    addinc r3, r1, r1       | addinc r9, r2, r2       | xor r16, r1, 0
    mul r1, r1, r3          | mul r2, r2, r9          | xor-xor r3, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r7, r2, r1  | xor-rol r2, r19, r1, r2 | nop
    add r1, r1, r11         | add r2, r2, r8          | nop
    addinc r7, r1, r1       | addinc r8, r2, r2       | xor r9, r1, 0
    mul r1, r1, r7          | mul r2, r2, r8          | xor-xor r7, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r3, r2, r1  | xor-rol r2, r16, r1, r2 | nop
    add r1, r1, r10         | add r2, r2, r4          | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r8, r1, 0
    mul r1, r1, r3          | mul r2, r2, r4          | xor-xor r4, r2, 0, 0
    nop                     | nop                     | nop
    nop                     | nop                     | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop
    xor-rol r1, r7, r2, r1  | xor-rol r2, r9, r1, r2  | nop
    add r2, r1, r12         | add r3, r2, r13         | nop
    addinc r7, r2, r2       | addinc r9, r3, r3       | xor-add r1, r2, 0, r18
    mul r2, r2, r7          | mul r7, r3, r9          | xor-add r3, r3, 0, r15
    st r1, message-16(r5)   | st r3, message-8(r5)    | nop
    nop                     | nop                     | nop
    rol r2, r2, 5           | rol r7, r7, 5           | nop
    xor-rol r2, r4, r7, r2  | xor-rol r4, r8, r2, r7  | nop
    add r2, r2, r14         | add r4, r4, r6          | nop
    st r2, message-12(r5)   | st r4, message-4(r5)    | bne r5, r0, loop_2
    st r1, iv               | st r2, iv+4             | st r3, iv+8
    st r4, iv+12            | nop                     | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 176
    li r1, 160                 | ld r2, iv                  | ld r3, iv+4
    ld r4, iv+8                | ld r5, iv+12               | xor r6, 0, 0
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)
    ld r10, message+12(r6)     | ld r11, round_keys+168     | ld r12, round_keys+172
    sub r11, r7, r11           | sub r12, r9, r12           | xor r13, r1, 0
    xor r14, r8, 0             | xor r15, r10, 0            | nop
rounds_6:
    .rounds 1 bound 6
    addinc r16, r11, r11       | addinc r17, r12, r12       | ld r18, round_keys(r13)
    mul r16, r11, r16          | mul r17, r12, r17          | ld r19, round_keys+4(r13)
    sub r13, r13, 8            | sub r18, r15, r18          | sub r19, r14, r19
    xor r14, r11, 0            | xor r15, r12, 0            | nop
    rol r11, r16, 5            | rol r12, r17, 5            | nop
    ror-xor r11, r18, r12, r11 | ror-xor r12, r19, r11, r12 | bne r13, 0, rounds_6
    add r6, r6, 16             | ld r13, round_keys         | ld r16, round_keys+4
    xor r2, r11, r2            | sub-xor r3, r14, r13, r3   | xor r4, r12, r4
    sub-xor r2, r15, r16, r5   | st r2, message-16(r6)      | st r3, message-12(r6)
    st r4, message-8(r6)       | st r2, message-4(r6)       | xor r2, r7, 0
    xor r3, r8, 0              | xor r4, r9, 0              | xor r5, r10, 0
    bne r6, r0, loop_2         | nop                        | nop
    st r2, iv                  | st r3, iv+4                | st r4, iv+8
    st r5, iv+12               | nop                        | nop

.kernel ecb encrypt
.context round_keys 176
    li r1, -160             | xor r2, 0, 0               | nop
loop_1:
    ld r3, message(r2)      | ld r4, message+4(r2)       | ld r5, message+8(r2)
    ld r6, message+12(r2)   | ld r7, round_keys          | ld r8, round_keys+4
    add r4, r4, r7          | add r6, r6, r8             | xor r7, r1, 0
rounds_4:
    .rounds 1 bound 7
    addinc r8, r4, r4       | addinc r9, r6, r6          | nop
    mul r8, r4, r8          | mul r9, r6, r9             | ld r10, round_keys+172(r7)
    add r7, r7, 8           | ld r11, round_keys+168(r7) | nop
    xor r12, r5, 0          | nop                        | nop
    rol r6, r8, 5           | rol r8, r9, 5              | xor r5, r6, 0
    xor-rol r4, r12, r8, r6 | xor-rol r6, r3, r6, r8     | xor r3, r4, 0
    add r4, r4, r10         | add r6, r6, r11            | bne r7, 0, rounds_4
    add r2, r2, 16          | ld r7, round_keys+168      | ld r8, round_keys+172
    add r3, r3, r7          | add r4, r5, r8             | st r4, message-12(r2)
    st r3, message-16(r2)   | st r4, message-8(r2)       | st r6, message-4(r2)
    bne r2, r0, loop_1      | nop                        | nop

.kernel ecb decrypt
.context round_keys 176
    li r1, 160              | xor r2, 0, 0            | nop
loop_1:
    ld r3, message(r2)      | ld r4, message+4(r2)    | ld r5, message+8(r2)
    ld r6, message+12(r2)   | ld r7, round_keys+168   | ld r8, round_keys+172
    sub r3, r3, r7          | sub r5, r5, r8          | xor r7, r1, 0
rounds_4:
    .rounds 1 bound 6
    addinc r8, r3, r3       | addinc r9, r5, r5       | ld r10, round_keys(r7)
    mul r8, r3, r8          | mul r9, r5, r9          | ld r11, round_keys+4(r7)
    sub r7, r7, 8           | sub r10, r6, r10        | sub r11, r4, r11
    xor r4, r3, 0           | xor r6, r5, 0           | nop
    rol r3, r8, 5           | rol r5, r9, 5           | nop
    ror-xor r3, r10, r5, r3 | ror-xor r5, r11, r3, r5 | bne r7, 0, rounds_4
    add r2, r2, 16          | ld r7, round_keys       | ld r8, round_keys+4
    sub r3, r4, r7          | sub r4, r6, r8          | st r3, message-16(r2)
    st r3, message-12(r2)   | st r5, message-8(r2)    | st r4, message-4(r2)
    bne r2, r0, loop_1      | nop                     | nop
