; rc6 on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, 168              | ld r2, iv                | ld r3, iv+4             | ld r4, iv+8              | ld r5, iv+12       | xor r6, 0, 0         | nop           | nop
loop_1:
    ld r7, message(r6)      | ld r8, message+4(r6)     | ld r9, message+8(r6)    | ld r10, message+12(r6)   | ld r11, round_keys | ld r12, round_keys+4 | xor r13, 8, 0 | nop
    xor r2, r7, r2          | xor r4, r9, r4           | xor-add r7, r8, r3, r11 | xor-add r8, r10, r5, r12 | nop                | nop                  | nop           | nop
rounds_3:
    .rounds 1 bound 7
    ld r3, round_keys(r13)  | ld r5, round_keys+4(r13) | add r13, r13, 8         | addinc r9, r7, r7        | addinc r10, r8, r8 | nop                  | nop           | nop
    mul r9, r7, r9          | mul r10, r8, r10         | nop                     | nop                      | nop                | nop                  | nop           | nop
    nop                     | nop                      | nop                     | nop                      | nop                | nop                  | nop           | nop
    nop                     | nop                      | nop                     | nop                      | nop                | nop                  | nop           | nop
    rol r9, r9, 5           | rol r10, r10, 5          | nop                     | nop                      | nop                | nop                  | nop           | nop
    xor-rol r7, r4, r10, r9 | xor-rol r8, r2, r9, r10  | xor r2, r7, 0           | xor r4, r8, 0            | nop                | nop                  | nop           | nop
    add r7, r7, r5          | add r8, r8, r3           | bne r13, r1, rounds_3   | nop                      | nop                | nop                  | nop           | nop
    add r6, r6, 16          | ld r9, round_keys+168    | ld r10, round_keys+172  | xor r3, r7, 0            | xor r5, r8, 0      | nop                  | nop           | nop
    add r2, r2, r9          | add r4, r4, r10          | st r7, message-12(r6)   | st r8, message-4(r6)     | nop                | nop                  | nop           | nop
    st r2, message-16(r6)   | st r4, message-8(r6)     | bne r6, r0, loop_1      | nop                      | nop                | nop                  | nop           | nop
    st r2, iv               | st r3, iv+4              | st r4, iv+8             | st r5, iv+12             | nop                | nop                  | nop           | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
    ld r1, iv               | ld r2, iv+4             | ld r3, iv+8             | ld r4, iv+12            | xor r5, 0, 0           | nop                    | nop                   | nop
loop_1:
    ld r6, message(r5)      | ld r7, message+4(r5)    | ld r8, message+8(r5)    | ld r9, message+12(r5)   | add r5, r5, 16         | ld r10, round_keys     | ld r11, round_keys+4  | ld r12, round_keys+8
    xor r1, r6, r1          | xor r2, r8, r3          | xor-add r3, r7, r2, r10 | xor-add r4, r9, r4, r11 | ld r6, round_keys+12   | ld r7, round_keys+16   | ld r8, round_keys+20  | ld r9, round_keys+24
    addinc r10, r3, r3      | addinc r11, r4, r4      | xor r13, r3, 0          | xor r14, r4, 0          | ld r15, round_keys+28  | ld r16, round_keys+32  | ld r17, round_keys+36 | ld r18, round_keys+40
    mul r3, r3, r10         | mul r4, r4, r11         | ld r10, round_keys+44   | ld r11, round_keys+48   | ld r19, round_keys+52  | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r3, r3, 5           | rol r4, r4, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r2, r4, r3  | xor-rol r2, r1, r3, r4  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r6          | add r2, r2, r12         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r12, r2, 0          | ld r20, round_keys+56  | ld r21, round_keys+60  | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r14, r2, r1 | xor-rol r2, r13, r1, r2 | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r8          | add r2, r2, r7          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r13, round_keys+64  | ld r14, round_keys+68  | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r12, r2, r1 | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r15         | add r2, r2, r9          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r12, round_keys+72  | ld r15, round_keys+76  | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r17         | add r2, r2, r16         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r16, round_keys+80  | ld r17, round_keys+84  | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r10         | add r2, r2, r18         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r10, round_keys+88  | ld r18, round_keys+92  | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r19         | add r2, r2, r11         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r11, round_keys+96  | ld r19, round_keys+100 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r21         | add r2, r2, r20         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r20, round_keys+104 | ld r21, round_keys+108 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r14         | add r2, r2, r13         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r13, round_keys+112 | ld r14, round_keys+116 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r15         | add r2, r2, r12         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r12, round_keys+120 | ld r15, round_keys+124 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r17         | add r2, r2, r16         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r16, round_keys+128 | ld r17, round_keys+132 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r18         | add r2, r2, r10         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r10, round_keys+136 | ld r18, round_keys+140 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r19         | add r2, r2, r11         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r11, round_keys+144 | ld r19, round_keys+148 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r21         | add r2, r2, r20         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r6, r1, 0           | xor r9, r2, 0           | ld r20, round_keys+152 | ld r21, round_keys+156 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r14         | add r2, r2, r13         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r3, r1, r1       | addinc r4, r2, r2       | xor r7, r1, 0           | xor r8, r2, 0           | ld r13, round_keys+160 | ld r14, round_keys+164 | nop                   | nop
    mul r1, r1, r3          | mul r2, r2, r4          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | ld r3, round_keys+168   | ld r4, round_keys+172   | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r6, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r15         | add r2, r2, r12         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r6, r1, r1       | addinc r9, r2, r2       | xor r12, r1, 0          | xor r15, r2, 0          | nop                    | nop                    | nop                   | nop
    mul r1, r1, r6          | mul r2, r2, r9          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r8, r2, r1  | xor-rol r2, r7, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r17         | add r2, r2, r16         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r6, r1, r1       | addinc r7, r2, r2       | xor r8, r1, 0           | xor r9, r2, 0           | nop                    | nop                    | nop                   | nop
    mul r1, r1, r6          | mul r2, r2, r7          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r15, r2, r1 | xor-rol r2, r12, r1, r2 | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r18         | add r2, r2, r10         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r6, r1, r1       | addinc r7, r2, r2       | xor r10, r1, 0          | xor r12, r2, 0          | nop                    | nop                    | nop                   | nop
    mul r1, r1, r6          | mul r2, r2, r7          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r9, r2, r1  | xor-rol r2, r8, r1, r2  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r1, r1, r19         | add r2, r2, r11         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r6, r1, r1       | addinc r7, r2, r2       | xor r8, r1, 0           | xor r9, r2, 0           | nop                    | nop                    | nop                   | nop
    mul r1, r1, r6          | mul r2, r2, r7          | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r1, r1, 5           | rol r2, r2, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r1, r12, r2, r1 | xor-rol r2, r10, r1, r2 | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r2, r1, r21         | add r6, r2, r20         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    addinc r4, r2, r2       | addinc r7, r6, r6       | xor-add r1, r2, 0, r3   | xor-add r3, r6, 0, r4   | nop                    | nop                    | nop                   | nop
    mul r2, r2, r4          | mul r4, r6, r7          | st r1, message-16(r5)   | st r3, message-8(r5)    | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    nop                     | nop                     | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    rol r2, r2, 5           | rol r4, r4, 5           | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    xor-rol r2, r9, r4, r2  | xor-rol r4, r8, r2, r4  | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    add r2, r2, r14         | add r4, r4, r13         | nop                     | nop                     | nop                    | nop                    | nop                   | nop
    st r2, message-12(r5)   | st r4, message-4(r5)    | bne r5, r0, loop_1      | nop                     | nop                    | nop                    | nop                   | nop
    st r1, iv               | st r2, iv+4             | st r3, iv+8             | st r4, iv+12            | nop                    | nop                    | nop                   | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 176
    li r1, 160                 | ld r2, iv                  | ld r3, iv+4            | ld r4, iv+8            | ld r5, iv+12           | xor r6, 0, 0           | nop            | nop
loop_1:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)   | ld r10, message+12(r6) | ld r11, round_keys+168 | ld r12, round_keys+172 | xor r13, r1, 0 | nop
    sub r11, r7, r11           | sub r12, r9, r12           | xor r14, r8, 0         | xor r15, r10, 0        | nop                    | nop                    | nop            | nop
rounds_3:
    .rounds 1 bound 6
    ld r16, round_keys(r13)    | ld r17, round_keys+4(r13)  | sub r13, r13, 8        | addinc r18, r11, r11   | addinc r19, r12, r12   | nop                    | nop            | nop
    mul r11, r11, r18          | mul r12, r12, r19          | sub r16, r15, r16      | sub r17, r14, r17      | xor r14, r11, 0        | xor r15, r12, 0        | nop            | nop
    nop                        | nop                        | nop                    | nop                    | nop                    | nop                    | nop            | nop
    nop                        | nop                        | nop                    | nop                    | nop                    | nop                    | nop            | nop
    rol r11, r11, 5            | rol r12, r12, 5            | nop                    | nop                    | nop                    | nop                    | nop            | nop
    ror-xor r11, r16, r12, r11 | ror-xor r12, r17, r11, r12 | bne r13, 0, rounds_3   | nop                    | nop                    | nop                    | nop            | nop
    add r6, r6, 16             | ld r7, round_keys          | ld r9, round_keys+4    | xor r11, r11, r2       | xor r12, r12, r4       | xor r2, r7, 0          | xor r4, r9, 0  | nop
    sub-xor r7, r14, r7, r3    | sub-xor r8, r15, r9, r5    | st r11, message-16(r6) | st r12, message-8(r6)  | xor r3, r8, 0          | xor r5, r10, 0         | nop            | nop
    st r7, message-12(r6)      | st r8, message-4(r6)       | bne r6, r0, loop_1     | nop                    | nop                    | nop                    | nop            | nop
    st r2, iv                  | st r3, iv+4                | st r4, iv+8            | st r5, iv+12           | nop                    | nop                    | nop            | nop

.kernel ecb encrypt
.context round_keys 176
    li r1, 168               | xor r2, 0, 0             | nop                   | nop                   | nop                | nop                 | nop          | nop
loop_1:
    ld r3, message(r2)       | ld r4, message+4(r2)     | ld r5, message+8(r2)  | ld r6, message+12(r2) | ld r7, round_keys  | ld r8, round_keys+4 | xor r9, 8, 0 | nop
    add r4, r4, r7           | add r6, r6, r8           | nop                   | nop                   | nop                | nop                 | nop          | nop
rounds_3:
    .rounds 1 bound 7
    ld r7, round_keys(r9)    | ld r8, round_keys+4(r9)  | add r9, r9, 8         | addinc r10, r4, r4    | addinc r11, r6, r6 | nop                 | nop          | nop
    mul r10, r4, r10         | mul r11, r6, r11         | nop                   | nop                   | nop                | nop                 | nop          | nop
    nop                      | nop                      | nop                   | nop                   | nop                | nop                 | nop          | nop
    nop                      | nop                      | nop                   | nop                   | nop                | nop                 | nop          | nop
    rol r10, r10, 5          | rol r11, r11, 5          | nop                   | nop                   | nop                | nop                 | nop          | nop
    xor-rol r4, r5, r11, r10 | xor-rol r6, r3, r10, r11 | xor r3, r4, 0         | xor r5, r6, 0         | nop                | nop                 | nop          | nop
    add r4, r4, r8           | add r6, r6, r7           | bne r9, r1, rounds_3  | nop                   | nop                | nop                 | nop          | nop
    add r2, r2, 16           | ld r7, round_keys+168    | ld r8, round_keys+172 | nop                   | nop                | nop                 | nop          | nop
    add r3, r3, r7           | add r4, r5, r8           | st r4, message-12(r2) | st r6, message-4(r2)  | nop                | nop                 | nop          | nop
    st r3, message-16(r2)    | st r4, message-8(r2)     | bne r2, r0, loop_1    | nop                   | nop                | nop                 | nop          | nop

.kernel ecb decrypt
.context round_keys 176
    li r1, 160             | xor r2, 0, 0            | nop                   | nop                   | nop                   | nop                   | nop           | nop
loop_1:
    ld r3, message(r2)     | ld r4, message+4(r2)    | ld r5, message+8(r2)  | ld r6, message+12(r2) | ld r7, round_keys+168 | ld r8, round_keys+172 | xor r9, r1, 0 | nop
    sub r3, r3, r7         | sub r5, r5, r8          | nop                   | nop                   | nop                   | nop                   | nop           | nop
rounds_3:
    .rounds 1 bound 6
    ld r7, round_keys(r9)  | ld r8, round_keys+4(r9) | sub r9, r9, 8         | addinc r10, r3, r3    | addinc r11, r5, r5    | nop                   | nop           | nop
    mul r3, r3, r10        | mul r5, r5, r11         | sub r7, r6, r7        | sub r8, r4, r8        | xor r4, r3, 0         | xor r6, r5, 0         | nop           | nop
    nop                    | nop                     | nop                   | nop                   | nop                   | nop                   | nop           | nop
    nop                    | nop                     | nop                   | nop                   | nop                   | nop                   | nop           | nop
    rol r3, r3, 5          | rol r5, r5, 5           | nop                   | nop                   | nop                   | nop                   | nop           | nop
    ror-xor r3, r7, r5, r3 | ror-xor r5, r8, r3, r5  | bne r9, 0, rounds_3   | nop                   | nop                   | nop                   | nop           | nop
    add r2, r2, 16         | ld r7, round_keys       | ld r8, round_keys+4   | nop                   | nop                   | nop                   | nop           | nop
    sub r3, r4, r7         | sub r4, r6, r8          | st r3, message-16(r2) | st r5, message-8(r2)  | nop                   | nop                   | nop           | nop
    st r3, message-12(r2)  | st r4, message-4(r2)    | bne r2, r0, loop_1    | nop                   | nop                   | nop                   | nop           | nop
