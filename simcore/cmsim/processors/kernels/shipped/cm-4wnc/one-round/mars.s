; mars on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
    li r1, -64             | li r2, 2044                | li r3, -2                  | li r4, 1020
    ld r5, iv              | ld r6, iv+4                | ld r7, iv+8                | ld r8, iv+12
    xor r9, 0, 0           | nop                        | nop                        | nop
loop_3:
    ld r10, message(r9)    | ld r11, message+4(r9)      | ld r12, message+8(r9)      | ld r13, message+12(r9)
    xor r5, r10, r5        | xor r6, r11, r6            | xor r7, r12, r7            | xor r8, r13, r8
    ld r10, round_keys     | ld r11, round_keys+4       | ld r12, round_keys+8       | ld r13, round_keys+12
    add r5, r5, r10        | add r6, r6, r11            | add r7, r7, r12            | add r8, r8, r13
    xor r10, r3, 0         | nop                        | nop                        | nop
loop_8:
    add r10, r10, 1        | rol r11, r5, 2             | nop                        | nop
    and r11, r11, r4       | rol r12, r5, 26            | rol r13, r5, 18            | rol r14, r5, 10
    ld r11, box(r11)       | and r12, r12, r4           | and r13, r13, r4           | and r14, r14, r4
    xor r6, r6, r11        | ld r11, box+1024(r12)      | ld r12, box(r13)           | ld r13, box+1024(r14)
    add r5, r6, r11        | xor r6, r8, r13            | ror r8, r5, 24             | nop
    rol r11, r5, 2         | rol r13, r5, 26            | rol r14, r5, 18            | nop
    add r7, r7, r12        | and r11, r11, r4           | and r12, r13, r4           | and r13, r14, r4
    ld r11, box(r11)       | ld r12, box+1024(r12)      | ld r13, box(r13)           | rol r14, r5, 10
    add r6, r8, r6         | xor r7, r7, r11            | add r8, r6, r13            | and r11, r14, r4
    add r7, r7, r12        | ld r11, box+1024(r11)      | nop                        | nop
    ror r5, r5, 24         | rol r12, r7, 2             | rol r13, r7, 26            | rol r14, r7, 18
    and r12, r12, r4       | and r13, r13, r4           | and r14, r14, r4           | rol r15, r7, 10
    ld r12, box(r12)       | ld r13, box+1024(r13)      | ld r14, box(r14)           | and r15, r15, r4
    xor r5, r6, r11        | add r6, r5, r7             | xor r8, r8, r12            | ld r11, box+1024(r15)
    add r7, r8, r13        | ror r12, r7, 24            | nop                        | nop
    rol r13, r7, 2         | rol r15, r7, 18            | rol r16, r7, 10            | ror r8, r7, 24
    add r5, r5, r14        | and r7, r13, r4            | rol r13, r7, 26            | and r14, r16, r4
    xor r6, r6, r11        | ld r7, box(r7)             | and r11, r13, r4           | and r13, r15, r4
    xor r5, r5, r7         | ld r7, box+1024(r11)       | ld r11, box(r13)           | ld r13, box+1024(r14)
    add r5, r5, r7         | add r6, r6, r11            | xor r7, r12, r13           | bne r10, 0, loop_8
    xor r6, r1, 0          | xor r7, r8, 0              | xor r8, r7, 0              | xor r10, r6, 0
    xor r5, r5, 0          | nop                        | nop                        | nop
rounds_30:
    .rounds 1 bound 9
    rol r7, r5, 13         | ld r11, round_keys+80(r6)  | ld r12, round_keys+84(r6)  | xor r13, r7, 0
    add r5, r5, r11        | mul r11, r7, r12           | nop                        | nop
    add r6, r6, 8          | rol r12, r5, 2             | nop                        | nop
    and r12, r12, r2       | nop                        | nop                        | nop
    rol r11, r11, 5        | rol r12, r11, 10           | ld r14, box(r12)           | nop
    xor r5, r11, r12       | rol r11, r5, r11           | nop                        | nop
    xor r5, r14, r5        | xor r14, r10, 0            | nop                        | nop
    rol r5, r5, r12        | xor r8, r13, r12           | add r10, r8, r11           | nop
    add r5, r14, r5        | bne r6, 0, rounds_30       | nop                        | nop
    xor r5, r1, 0          | xor r6, r7, 0              | xor r7, r5, 0              | xor r10, r10, 0
    xor r8, r8, 0          | nop                        | nop                        | nop
rounds_41:
    .rounds 1 bound 6
    rol r6, r7, 13         | ld r11, round_keys+144(r5) | ld r12, round_keys+148(r5) | xor r13, r6, 0
    add r7, r7, r11        | mul r11, r6, r12           | nop                        | nop
    rol r12, r7, 2         | nop                        | nop                        | nop
    add r5, r5, 8          | and r12, r12, r2           | nop                        | nop
    rol r11, r11, 5        | rol r12, r11, 10           | ld r14, box(r12)           | nop
    xor r7, r11, r12       | rol r11, r7, r11           | nop                        | nop
    xor r10, r14, r7       | xor r7, r10, r12           | nop                        | nop
    rol r8, r10, r12       | add r10, r8, r11           | nop                        | nop
    add r8, r13, r8        | bne r5, 0, rounds_41       | nop                        | nop
    xor r5, r3, 0          | xor r8, r6, 0              | xor r6, r8, 0              | xor r7, r7, 0
    xor r10, r10, 0        | nop                        | nop                        | nop
loop_52:
    add r5, r5, 1          | rol r11, r7, 2             | nop                        | nop
    rol r11, r7, 18        | rol r12, r7, 26            | and r13, r11, r4           | rol r14, r7, 10
    and r11, r11, r4       | and r12, r12, r4           | ld r13, box+1024(r13)      | and r14, r14, r4
    ld r10, box+1024(r11)  | ld r11, box(r12)           | xor r12, r10, r13          | ld r13, box(r14)
    rol r14, r12, 18       | rol r15, r12, 26           | rol r16, r12, 2            | rol r17, r12, 10
    sub r6, r6, r13        | and r13, r14, r4           | and r14, r16, r4           | and r16, r17, r4
    ld r12, box+1024(r13)  | and r13, r15, r4           | ld r14, box+1024(r14)      | rol r15, r12, 24
    sub r6, r8, r10        | rol r7, r7, 24             | xor r8, r6, r14            | ld r10, box(r16)
    xor r6, r6, r11        | sub r7, r7, r12            | ld r8, box(r13)            | sub r11, r8, r15
    rol r12, r11, 18       | rol r13, r11, 26           | rol r14, r11, 2            | rol r16, r11, 10
    and r12, r12, r4       | and r13, r13, r4           | and r14, r14, r4           | and r16, r16, r4
    xor r6, r7, r8         | sub r7, r6, r10            | ld r8, box+1024(r14)       | ld r10, box(r16)
    ld r6, box+1024(r12)   | xor r7, r7, r8             | sub r10, r6, r10           | rol r11, r11, 24
    sub r6, r15, r6        | ld r7, box(r13)            | sub r12, r7, r10           | nop
    rol r13, r12, 18       | rol r14, r12, 26           | rol r15, r12, 10           | rol r8, r12, 24
    and r12, r13, r4       | and r13, r14, r4           | rol r14, r12, 2            | and r15, r15, r4
    xor r6, r6, r7         | ld r7, box+1024(r12)       | and r12, r14, r4           | ld r14, box(r15)
    sub r7, r11, r7        | ld r11, box(r13)           | ld r12, box+1024(r12)      | nop
    xor r6, r7, r11        | xor r7, r10, r12           | sub r10, r6, r14           | bne r5, 0, loop_52
    add r9, r9, 16         | ld r5, round_keys+144      | ld r11, round_keys+148     | ld r12, round_keys+152
    ld r10, round_keys+156 | sub r5, r7, r5             | sub r6, r10, r11           | sub r7, r6, r12
    sub r8, r8, r10        | st r5, message-16(r9)      | st r6, message-12(r9)      | st r7, message-8(r9)
    st r8, message-4(r9)   | bne r9, r0, loop_3         | nop                        | nop
    st r5, iv              | st r6, iv+4                | st r7, iv+8                | st r8, iv+12
