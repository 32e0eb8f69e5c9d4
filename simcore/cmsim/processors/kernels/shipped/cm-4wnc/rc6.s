; rc6 on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, 168            | ld r2, iv             | ld r3, iv+4            | ld r4, iv+8
    ld r5, iv+12          | xor r6, 0, 0          | nop                    | nop
loop_2:
    ld r7, message(r6)    | ld r8, message+4(r6)  | ld r9, message+8(r6)   | ld r10, message+12(r6)
    xor r2, r7, r2        | xor r3, r8, r3        | xor r4, r9, r4         | xor r5, r10, r5
    ld r7, round_keys     | ld r8, round_keys+4   | xor r9, 8, 0           | nop
    add r5, r3, r7        | add r7, r5, r8        | nop                    | nop
rounds_6:
    .rounds 1 bound 8
    addinc r3, r5, r5     | addinc r8, r7, r7     | ld r10, round_keys(r9) | ld r11, round_keys+4(r9)
    mul r3, r5, r3        | mul r8, r7, r8        | add r9, r9, 8          | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r3, r3, 5         | rol r8, r8, 5         | nop                    | nop
    xor r5, r4, r8        | xor r7, r2, r3        | xor r2, r5, 0          | xor r4, r7, 0
    rol r3, r5, r3        | rol r5, r7, r8        | nop                    | nop
    add r5, r3, r11       | add r7, r5, r10       | bne r9, r1, rounds_6   | nop
    add r6, r6, 16        | ld r8, round_keys+168 | ld r9, round_keys+172  | xor r3, r5, 0
    add r2, r2, r8        | add r4, r4, r9        | st r5, message-12(r6)  | st r7, message-4(r6)
    st r2, message-16(r6) | st r4, message-8(r6)  | xor r5, r7, 0          | bne r6, r0, loop_2
    st r2, iv             | st r3, iv+4           | st r4, iv+8            | st r5, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
    ld r1, iv             | ld r2, iv+4           | ld r3, iv+8            | ld r4, iv+12
    xor r5, 0, 0          | nop                   | nop                    | nop
loop_2:
    ld r6, message+4(r5)  | ld r7, message+12(r5) | ld r8, round_keys      | ld r9, round_keys+4
    xor r2, r6, r2        | xor r4, r7, r4        | ld r6, message+8(r5)   | ld r7, message(r5)
    add r1, r2, r8        | add r2, r4, r9        | xor r3, r6, r3         | xor r4, r7, r1
    addinc r3, r1, r1     | addinc r6, r2, r2     | xor r7, r3, 0          | ld r8, round_keys+12
    mul r2, r1, r3        | mul r3, r2, r6        | ld r6, round_keys+8    | xor r9, r2, 0
    xor r1, r1, 0         | xor r9, r9, 0         | ld r10, round_keys+20  | ld r11, round_keys+16
    ld r12, round_keys+28 | ld r13, round_keys+24 | ld r14, round_keys+36  | ld r15, round_keys+32
    rol r2, r2, 5         | rol r3, r3, 5         | ld r16, round_keys+44  | ld r17, round_keys+40
    xor r4, r7, r3        | xor r7, r4, r2        | add r5, r5, 16         | ld r18, round_keys+52
    rol r2, r4, r2        | rol r3, r7, r3        | ld r4, round_keys+48   | nop
    add r2, r2, r8        | add r3, r3, r6        | nop                    | nop
    addinc r6, r2, r2     | addinc r7, r3, r3     | xor r8, r3, 0          | xor r19, r2, 0
    mul r2, r2, r6        | mul r3, r3, r7        | xor r6, r8, 0          | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r2, r2, 5         | rol r3, r3, 5         | nop                    | nop
    xor r1, r9, r3        | xor r7, r1, r2        | ld r8, round_keys+60   | nop
    rol r1, r1, r2        | rol r2, r7, r3        | ld r3, round_keys+56   | nop
    add r1, r1, r10       | add r2, r2, r11       | nop                    | nop
    addinc r7, r1, r1     | addinc r9, r2, r2     | xor r10, r2, 0         | xor r11, r1, 0
    mul r1, r1, r7        | mul r2, r2, r9        | xor r7, r10, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r6, r6, r2        | xor r9, r19, r1       | ld r10, round_keys+68  | nop
    rol r1, r6, r1        | rol r2, r9, r2        | ld r6, round_keys+64   | nop
    add r1, r1, r12       | add r2, r2, r13       | nop                    | nop
    addinc r9, r1, r1     | addinc r12, r2, r2    | xor r13, r2, 0         | xor r19, r1, 0
    mul r1, r1, r9        | mul r2, r2, r12       | xor r9, r13, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r7, r7, r2        | xor r11, r11, r1      | ld r12, round_keys+76  | nop
    rol r1, r7, r1        | rol r2, r11, r2       | ld r7, round_keys+72   | nop
    add r1, r1, r14       | add r2, r2, r15       | nop                    | nop
    addinc r11, r1, r1    | addinc r13, r2, r2    | xor r14, r2, 0         | xor r15, r1, 0
    mul r1, r1, r11       | mul r2, r2, r13       | xor r11, r14, 0        | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r9, r9, r2        | xor r13, r19, r1      | ld r14, round_keys+84  | nop
    rol r1, r9, r1        | rol r2, r13, r2       | ld r9, round_keys+80   | nop
    add r1, r1, r16       | add r2, r2, r17       | nop                    | nop
    addinc r13, r1, r1    | addinc r16, r2, r2    | xor r17, r2, 0         | xor r19, r1, 0
    mul r1, r1, r13       | mul r2, r2, r16       | xor r13, r17, 0        | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r11, r11, r2      | xor r15, r15, r1      | ld r16, round_keys+92  | nop
    rol r1, r11, r1       | rol r2, r15, r2       | ld r11, round_keys+88  | nop
    add r1, r1, r18       | add r2, r2, r4        | nop                    | nop
    addinc r4, r1, r1     | addinc r15, r2, r2    | xor r17, r2, 0         | xor r18, r1, 0
    mul r1, r1, r4        | mul r2, r2, r15       | xor r4, r17, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r13, r13, r2      | xor r15, r19, r1      | ld r17, round_keys+100 | nop
    rol r1, r13, r1       | rol r2, r15, r2       | ld r13, round_keys+96  | nop
    add r1, r1, r8        | add r2, r2, r3        | nop                    | nop
    addinc r3, r1, r1     | addinc r8, r2, r2     | xor r15, r2, 0         | xor r19, r1, 0
    mul r1, r1, r3        | mul r2, r2, r8        | xor r3, r15, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r4, r4, r2        | xor r8, r18, r1       | ld r15, round_keys+108 | nop
    rol r1, r4, r1        | rol r2, r8, r2        | ld r4, round_keys+104  | nop
    add r1, r1, r10       | add r2, r2, r6        | nop                    | nop
    addinc r6, r1, r1     | addinc r8, r2, r2     | xor r10, r2, 0         | xor r18, r1, 0
    mul r1, r1, r6        | mul r2, r2, r8        | xor r6, r10, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r3, r3, r2        | xor r8, r19, r1       | ld r10, round_keys+116 | nop
    rol r1, r3, r1        | rol r2, r8, r2        | ld r3, round_keys+112  | nop
    add r1, r1, r12       | add r2, r2, r7        | nop                    | nop
    addinc r7, r1, r1     | addinc r8, r2, r2     | xor r12, r2, 0         | xor r19, r1, 0
    mul r1, r1, r7        | mul r2, r2, r8        | xor r7, r12, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r6, r6, r2        | xor r8, r18, r1       | ld r12, round_keys+124 | nop
    rol r1, r6, r1        | rol r2, r8, r2        | ld r6, round_keys+120  | nop
    add r1, r1, r14       | add r2, r2, r9        | nop                    | nop
    addinc r8, r1, r1     | addinc r9, r2, r2     | xor r14, r2, 0         | xor r18, r1, 0
    mul r1, r1, r8        | mul r2, r2, r9        | xor r8, r14, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r7, r7, r2        | xor r9, r19, r1       | ld r14, round_keys+132 | nop
    rol r1, r7, r1        | rol r2, r9, r2        | ld r7, round_keys+128  | nop
    add r1, r1, r16       | add r2, r2, r11       | nop                    | nop
    addinc r9, r1, r1     | addinc r11, r2, r2    | xor r16, r2, 0         | xor r19, r1, 0
    mul r1, r1, r9        | mul r2, r2, r11       | xor r9, r16, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r8, r8, r2        | xor r11, r18, r1      | ld r16, round_keys+140 | nop
    rol r1, r8, r1        | rol r2, r11, r2       | ld r8, round_keys+136  | nop
    add r1, r1, r17       | add r2, r2, r13       | nop                    | nop
    addinc r11, r1, r1    | addinc r13, r2, r2    | xor r17, r2, 0         | xor r18, r1, 0
    mul r1, r1, r11       | mul r2, r2, r13       | xor r11, r17, 0        | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r9, r9, r2        | xor r13, r19, r1      | ld r17, round_keys+148 | nop
    rol r1, r9, r1        | rol r2, r13, r2       | ld r9, round_keys+144  | nop
    add r1, r1, r15       | add r2, r2, r4        | nop                    | nop
    addinc r4, r1, r1     | addinc r13, r2, r2    | xor r15, r2, 0         | xor r19, r1, 0
    mul r1, r1, r4        | mul r2, r2, r13       | xor r4, r15, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r11, r11, r2      | xor r13, r18, r1      | ld r15, round_keys+156 | nop
    rol r1, r11, r1       | rol r2, r13, r2       | ld r11, round_keys+152 | nop
    add r1, r1, r10       | add r2, r2, r3        | nop                    | nop
    addinc r3, r1, r1     | addinc r10, r2, r2    | xor r13, r2, 0         | xor r18, r1, 0
    mul r1, r1, r3        | mul r2, r2, r10       | xor r3, r13, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r4, r4, r2        | xor r10, r19, r1      | ld r13, round_keys+164 | nop
    rol r1, r4, r1        | rol r2, r10, r2       | ld r4, round_keys+160  | nop
    add r1, r1, r12       | add r2, r2, r6        | nop                    | nop
    addinc r6, r1, r1     | addinc r10, r2, r2    | xor r12, r2, 0         | xor r19, r1, 0
    mul r1, r1, r6        | mul r2, r2, r10       | xor r6, r12, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r3, r3, r2        | xor r10, r18, r1      | ld r12, round_keys+168 | ld r18, round_keys+172
    rol r1, r3, r1        | rol r2, r10, r2       | nop                    | nop
    add r1, r1, r14       | add r2, r2, r7        | nop                    | nop
    addinc r3, r1, r1     | addinc r7, r2, r2     | xor r10, r2, 0         | xor r14, r1, 0
    mul r1, r1, r3        | mul r2, r2, r7        | xor r3, r10, 0         | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r6, r6, r2        | xor r7, r19, r1       | nop                    | nop
    rol r1, r6, r1        | rol r2, r7, r2        | nop                    | nop
    add r1, r1, r16       | add r2, r2, r8        | nop                    | nop
    addinc r6, r1, r1     | addinc r7, r2, r2     | xor r8, r2, 0          | xor r10, r1, 0
    mul r1, r1, r6        | mul r2, r2, r7        | xor r6, r8, 0          | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r3, r3, r2        | xor r7, r14, r1       | nop                    | nop
    rol r1, r3, r1        | rol r2, r7, r2        | nop                    | nop
    add r1, r1, r17       | add r2, r2, r9        | nop                    | nop
    addinc r3, r1, r1     | addinc r7, r2, r2     | xor r8, r2, 0          | xor r9, r1, 0
    mul r1, r1, r3        | mul r2, r2, r7        | xor r7, r8, 0          | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r1, r1, 5         | rol r2, r2, 5         | nop                    | nop
    xor r3, r6, r2        | xor r6, r10, r1       | nop                    | nop
    rol r1, r3, r1        | rol r2, r6, r2        | nop                    | nop
    add r1, r1, r15       | add r2, r2, r11       | nop                    | nop
    addinc r3, r1, r1     | addinc r6, r2, r2     | xor r8, r2, 0          | xor r10, r1, 0
    mul r2, r1, r3        | mul r6, r2, r6        | add r1, r10, r12       | add r3, r8, r18
    st r1, message-16(r5) | st r3, message-8(r5)  | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r2, r2, 5         | rol r6, r6, 5         | nop                    | nop
    xor r7, r7, r6        | xor r8, r9, r2        | nop                    | nop
    rol r2, r7, r2        | rol r6, r8, r6        | nop                    | nop
    add r2, r2, r13       | add r4, r6, r4        | nop                    | nop
    st r2, message-12(r5) | st r4, message-4(r5)  | bne r5, r0, loop_2     | nop
    st r1, iv             | st r2, iv+4           | st r3, iv+8            | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 176
    li r1, 160             | ld r2, iv              | ld r3, iv+4             | ld r4, iv+8
    ld r5, iv+12           | xor r6, 0, 0           | nop                     | nop
loop_2:
    ld r7, message(r6)     | ld r8, message+4(r6)   | ld r9, message+8(r6)    | ld r10, message+12(r6)
    ld r11, round_keys+168 | ld r12, round_keys+172 | xor r13, r1, 0          | xor r14, r8, 0
    sub r11, r7, r11       | sub r12, r9, r12       | xor r15, r10, 0         | nop
rounds_5:
    .rounds 1 bound 7
    addinc r16, r11, r11   | addinc r17, r12, r12   | ld r18, round_keys(r13) | ld r19, round_keys+4(r13)
    mul r16, r11, r16      | mul r17, r12, r17      | sub r18, r15, r18       | sub r19, r14, r19
    sub r13, r13, 8        | xor r14, r11, 0        | xor r15, r12, 0         | nop
    nop                    | nop                    | nop                     | nop
    rol r11, r16, 5        | rol r12, r17, 5        | nop                     | nop
    ror r16, r18, r12      | ror r17, r19, r11      | nop                     | nop
    xor r11, r16, r11      | xor r12, r17, r12      | bne r13, 0, rounds_5    | nop
    add r6, r6, 16         | ld r2, round_keys      | ld r11, round_keys+4    | xor r13, r11, r2
    sub r2, r14, r2        | sub r4, r15, r11       | xor r11, r12, r4        | st r13, message-16(r6)
    xor r3, r2, r3         | xor r4, r4, r5         | st r11, message-8(r6)   | xor r2, r7, 0
    st r3, message-12(r6)  | st r4, message-4(r6)   | xor r3, r8, 0           | xor r4, r9, 0
    xor r5, r10, 0         | bne r6, r0, loop_2     | nop                     | nop
    st r2, iv              | st r3, iv+4            | st r4, iv+8             | st r5, iv+12

.kernel ecb encrypt
.context round_keys 176
    li r1, 168            | xor r2, 0, 0          | nop                    | nop
loop_1:
    ld r3, message(r2)    | ld r4, message+4(r2)  | ld r5, message+8(r2)   | ld r6, message+12(r2)
    ld r7, round_keys     | ld r8, round_keys+4   | xor r9, 8, 0           | nop
    add r4, r4, r7        | add r6, r6, r8        | nop                    | nop
rounds_4:
    .rounds 1 bound 8
    addinc r7, r4, r4     | addinc r8, r6, r6     | ld r10, round_keys(r9) | ld r11, round_keys+4(r9)
    mul r7, r4, r7        | mul r8, r6, r8        | add r9, r9, 8          | nop
    nop                   | nop                   | nop                    | nop
    nop                   | nop                   | nop                    | nop
    rol r7, r7, 5         | rol r8, r8, 5         | nop                    | nop
    xor r4, r5, r8        | xor r6, r3, r7        | xor r3, r4, 0          | xor r5, r6, 0
    rol r4, r4, r7        | rol r6, r6, r8        | nop                    | nop
    add r4, r4, r11       | add r6, r6, r10       | bne r9, r1, rounds_4   | nop
    add r2, r2, 16        | ld r7, round_keys+168 | ld r8, round_keys+172  | nop
    add r3, r3, r7        | add r4, r5, r8        | st r4, message-12(r2)  | st r6, message-4(r2)
    st r3, message-16(r2) | st r4, message-8(r2)  | bne r2, r0, loop_1     | nop

.kernel ecb decrypt
.context round_keys 176
    li r1, 160            | xor r2, 0, 0          | nop                    | nop
loop_1:
    ld r3, message(r2)    | ld r4, message+4(r2)  | ld r5, message+8(r2)   | ld r6, message+12(r2)
    ld r7, round_keys+168 | ld r8, round_keys+172 | xor r9, r1, 0          | nop
    sub r3, r3, r7        | sub r5, r5, r8        | nop                    | nop
rounds_4:
    .rounds 1 bound 7
    addinc r7, r3, r3     | addinc r8, r5, r5     | ld r10, round_keys(r9) | ld r11, round_keys+4(r9)
    mul r7, r3, r7        | mul r8, r5, r8        | sub r10, r6, r10       | sub r11, r4, r11
    sub r9, r9, 8         | xor r4, r3, 0         | xor r6, r5, 0          | nop
    nop                   | nop                   | nop                    | nop
    rol r3, r7, 5         | rol r5, r8, 5         | nop                    | nop
    ror r7, r10, r5       | ror r8, r11, r3       | nop                    | nop
    xor r3, r7, r3        | xor r5, r8, r5        | bne r9, 0, rounds_4    | nop
    add r2, r2, 16        | ld r7, round_keys     | ld r8, round_keys+4    | nop
    sub r3, r4, r7        | sub r4, r6, r8        | st r3, message-16(r2)  | st r5, message-8(r2)
    st r3, message-12(r2) | st r4, message-4(r2)  | bne r2, r0, loop_1     | nop
