; rc6 on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -144                 | ld r2, iv
    ld r3, iv+4                 | ld r4, iv+8
    ld r5, iv+12                | xor r6, 0, 0
loop_3:
    ld r7, message(r6)          | ld r8, message+4(r6)
    ld r9, message+8(r6)        | ld r10, message+12(r6)
    xor r4, r9, r4              | ld r9, round_keys
    ld r3, round_keys+4         | xor-add r8, r8, r3, r9
    xor-add r3, r10, r5, r3     | addinc r5, r8, r8
    addinc r5, r3, r3           | mul r9, r8, r5
    mul r5, r3, r5              | ld r10, round_keys+8
    xor-xor r2, r7, r2, 0       | ld r7, round_keys+12
    ld r9, round_keys+20        | rol r11, r9, 5
    rol r5, r5, 5               | ld r12, round_keys+16
    xor-rol r2, r4, r5, r11     | xor-rol r4, r2, r11, r5
    add r2, r2, r7              | add r4, r4, r10
    addinc r5, r2, r2           | addinc r7, r4, r4
    mul r5, r2, r5              | mul r7, r4, r7
    xor r10, r1, 0              | nop
    nop                         | nop
rounds_19:
    .rounds 2 bound 14
    add r10, r10, 16            | nop
    rol r5, r5, 5               | rol r7, r7, 5
    xor-rol r3, r3, r7, r5      | xor-rol r5, r8, r5, r7
    add r8, r3, r9              | add r3, r5, r12
    addinc r5, r8, r8           | addinc r7, r3, r3
    mul r5, r8, r5              | mul r7, r3, r7
    ld r2, round_keys+152(r10)  | xor r11, r2, 0
    ld r12, round_keys+156(r10) | ld r9, round_keys+164(r10)
    rol r5, r5, 5               | rol r7, r7, 5
    xor-rol r4, r4, r7, r5      | xor-rol r5, r11, r5, r7
    add r2, r4, r12             | add r4, r5, r2
    addinc r5, r2, r2           | addinc r7, r4, r4
    mul r5, r2, r5              | mul r7, r4, r7
    ld r12, round_keys+160(r10) | bne r10, 0, rounds_19
    add r6, r6, 16              | ld r10, round_keys+168
    rol r5, r5, 5               | rol r7, r7, 5
    xor-rol r3, r3, r7, r5      | xor-rol r5, r8, r5, r7
    add r3, r3, r9              | add r5, r5, r12
    ld r7, round_keys+172       | add r2, r2, r10
    add r4, r4, r7              | st r2, message-16(r6)
    st r3, message-12(r6)       | st r4, message-8(r6)
    st r5, message-4(r6)        | bne r6, r0, loop_3
    st r2, iv                   | st r3, iv+4
    st r4, iv+8                 | st r5, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
    ld r1, iv              | ld r2, iv+4
    ld r3, iv+8            | ld r4, iv+12
    xor r5, 0, 0           | nop
loop_3:
    ld r6, message+4(r5)   | ld r7, message+12(r5)
    ld r8, round_keys      | ld r9, round_keys+4
    xor-add r2, r6, r2, r8 | xor-add r4, r7, r4, r9
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r8, message(r5)     | ld r9, message+8(r5)
    xor r1, r8, r1         | xor r3, r9, r3
    rol r6, r6, 5          | rol r7, r7, 5
    ld r8, round_keys+12   | ld r9, round_keys+8
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r8         | add r3, r3, r9
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r8, round_keys+16   | ld r9, round_keys+20
    ld r10, round_keys+28  | ld r11, round_keys+24
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r9         | add r4, r4, r8
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r8, round_keys+32   | ld r9, round_keys+36
    ld r12, round_keys+44  | ld r13, round_keys+40
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r10        | add r3, r3, r11
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r10, round_keys+48  | ld r11, round_keys+52
    ld r14, round_keys+60  | ld r15, round_keys+56
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r9         | add r4, r4, r8
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r8, round_keys+64   | ld r9, round_keys+68
    ld r16, round_keys+76  | ld r17, round_keys+72
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r12        | add r3, r3, r13
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r12, round_keys+80  | ld r13, round_keys+84
    ld r18, round_keys+92  | ld r19, round_keys+88
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r11        | add r4, r4, r10
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r10, round_keys+96  | ld r11, round_keys+100
    ld r20, round_keys+108 | ld r21, round_keys+104
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r14        | add r3, r3, r15
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r14, round_keys+112 | ld r15, round_keys+116
    add r5, r5, 16         | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r9         | add r4, r4, r8
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r8, round_keys+124  | ld r9, round_keys+120
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r16        | add r3, r3, r17
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r16, round_keys+128 | ld r17, round_keys+132
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r13        | add r4, r4, r12
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r12, round_keys+140 | ld r13, round_keys+136
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r18        | add r3, r3, r19
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r18, round_keys+144 | ld r19, round_keys+148
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r11        | add r4, r4, r10
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r10, round_keys+156 | ld r11, round_keys+152
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r20        | add r3, r3, r21
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    ld r20, round_keys+160 | ld r21, round_keys+164
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r15        | add r4, r4, r14
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    ld r14, round_keys+168 | ld r15, round_keys+172
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r8         | add r3, r3, r9
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    nop                    | nop
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r17        | add r4, r4, r16
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    nop                    | nop
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r12        | add r3, r3, r13
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    nop                    | nop
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r19        | add r4, r4, r18
    addinc r6, r2, r2      | addinc r7, r4, r4
    mul r6, r2, r6         | mul r7, r4, r7
    nop                    | nop
    nop                    | nop
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r1, r3, r7, r6 | xor-rol r3, r1, r6, r7
    add r1, r1, r10        | add r3, r3, r11
    addinc r6, r1, r1      | addinc r7, r3, r3
    mul r6, r1, r6         | mul r7, r3, r7
    add r1, r1, r14        | add r3, r3, r15
    st r1, message-16(r5)  | st r3, message-8(r5)
    rol r6, r6, 5          | rol r7, r7, 5
    xor-rol r2, r4, r7, r6 | xor-rol r4, r2, r6, r7
    add r2, r2, r21        | add r4, r4, r20
    st r2, message-12(r5)  | st r4, message-4(r5)
    bne r5, r0, loop_3     | nop
    st r1, iv              | st r2, iv+4
    st r3, iv+8            | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 176
    li r1, 144                 | ld r2, iv
    ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)
    ld r9, message+8(r6)       | ld r10, message+12(r6)
    ld r11, round_keys+168     | ld r12, round_keys+172
    sub r11, r7, r11           | sub r12, r9, r12
    xor r13, r1, 0             | xor r14, r8, 0
    xor r15, r10, 0            | nop
rounds_9:
    .rounds 2 bound 12
    addinc r16, r11, r11       | addinc r17, r12, r12
    mul r16, r11, r16          | mul r17, r12, r17
    ld r18, round_keys+16(r13) | ld r19, round_keys+20(r13)
    sub r14, r15, r18          | sub r15, r14, r19
    rol r16, r16, 5            | rol r17, r17, 5
    ror-xor r14, r14, r17, r16 | ror-xor r15, r15, r16, r17
    addinc r16, r14, r14       | addinc r17, r15, r15
    mul r16, r14, r16          | mul r17, r15, r17
    ld r18, round_keys+8(r13)  | ld r19, round_keys+12(r13)
    sub r11, r12, r18          | sub r12, r11, r19
    rol r16, r16, 5            | rol r17, r17, 5
    ror-xor r11, r11, r17, r16 | ror-xor r12, r12, r16, r17
    sub r13, r13, 16           | bne r13, 0, rounds_9
    add r6, r6, 16             | ld r13, round_keys
    ld r2, round_keys+4        | xor r11, r11, r2
    sub-xor r3, r14, r13, r3   | xor r4, r12, r4
    sub-xor r2, r15, r2, r5    | st r11, message-16(r6)
    st r3, message-12(r6)      | st r4, message-8(r6)
    st r2, message-4(r6)       | xor r2, r7, 0
    xor r3, r8, 0              | xor r4, r9, 0
    xor r5, r10, 0             | bne r6, r0, loop_3
    st r2, iv                  | st r3, iv+4
    st r4, iv+8                | st r5, iv+12

.kernel ecb encrypt
.context round_keys 176
    li r1, -144                 | xor r2, 0, 0
loop_1:
    ld r3, message(r2)          | ld r4, message+4(r2)
    ld r5, message+8(r2)        | ld r6, message+12(r2)
    ld r7, round_keys           | ld r8, round_keys+4
    add r4, r4, r7              | add r6, r6, r8
    addinc r7, r4, r4           | addinc r8, r6, r6
    mul r7, r4, r7              | mul r8, r6, r8
    ld r3, round_keys+8         | xor r9, r3, 0
    ld r10, round_keys+12       | ld r11, round_keys+20
    rol r7, r7, 5               | rol r8, r8, 5
    xor-rol r5, r5, r8, r7      | xor-rol r7, r9, r7, r8
    add r3, r5, r10             | add r5, r7, r3
    addinc r7, r3, r3           | addinc r8, r5, r5
    mul r7, r3, r7              | mul r8, r5, r8
    ld r9, round_keys+16        | xor r10, r1, 0
    nop                         | nop
rounds_16:
    .rounds 2 bound 14
    add r10, r10, 16            | nop
    rol r7, r7, 5               | rol r8, r8, 5
    xor-rol r4, r6, r8, r7      | xor-rol r6, r4, r7, r8
    add r4, r4, r11             | add r6, r6, r9
    addinc r7, r4, r4           | addinc r8, r6, r6
    mul r7, r4, r7              | mul r8, r6, r8
    ld r3, round_keys+152(r10)  | xor r9, r3, 0
    ld r12, round_keys+156(r10) | ld r11, round_keys+164(r10)
    rol r7, r7, 5               | rol r8, r8, 5
    xor-rol r5, r5, r8, r7      | xor-rol r7, r9, r7, r8
    add r3, r5, r12             | add r5, r7, r3
    addinc r7, r3, r3           | addinc r8, r5, r5
    mul r7, r3, r7              | mul r8, r5, r8
    ld r9, round_keys+160(r10)  | bne r10, 0, rounds_16
    add r2, r2, 16              | ld r10, round_keys+168
    rol r7, r7, 5               | rol r8, r8, 5
    xor-rol r4, r6, r8, r7      | xor-rol r6, r4, r7, r8
    add r4, r4, r11             | add r6, r6, r9
    ld r3, round_keys+172       | add r7, r3, r10
    add r3, r5, r3              | st r7, message-16(r2)
    st r4, message-12(r2)       | st r3, message-8(r2)
    st r6, message-4(r2)        | bne r2, r0, loop_1

.kernel ecb decrypt
.context round_keys 176
    li r1, 144                | xor r2, 0, 0
loop_1:
    ld r3, message(r2)        | ld r4, message+4(r2)
    ld r5, message+8(r2)      | ld r6, message+12(r2)
    ld r7, round_keys+168     | ld r8, round_keys+172
    sub r3, r3, r7            | sub r5, r5, r8
    xor r7, r1, 0             | nop
rounds_6:
    .rounds 2 bound 12
    addinc r8, r3, r3         | addinc r9, r5, r5
    mul r8, r3, r8            | mul r9, r5, r9
    ld r10, round_keys+16(r7) | ld r11, round_keys+20(r7)
    sub r4, r6, r10           | sub r6, r4, r11
    rol r8, r8, 5             | rol r9, r9, 5
    ror-xor r4, r4, r9, r8    | ror-xor r6, r6, r8, r9
    addinc r8, r4, r4         | addinc r9, r6, r6
    mul r8, r4, r8            | mul r9, r6, r9
    ld r10, round_keys+8(r7)  | ld r11, round_keys+12(r7)
    sub r3, r5, r10           | sub r5, r3, r11
    rol r8, r8, 5             | rol r9, r9, 5
    ror-xor r3, r3, r9, r8    | ror-xor r5, r5, r8, r9
    sub r7, r7, 16            | bne r7, 0, rounds_6
    add r2, r2, 16            | ld r7, round_keys
    ld r4, round_keys+4       | sub r7, r4, r7
    sub r3, r6, r4            | st r3, message-16(r2)
    st r7, message-12(r2)     | st r5, message-8(r2)
    st r3, message-4(r2)      | bne r2, r0, loop_1
