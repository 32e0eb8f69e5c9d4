; mars on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table box
.table feedback_0031
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    li r1, -56                   | li r2, -64                    | li r3, 2044               | li r4, -2
    li r5, 1020                  | ld r6, iv                     | ld r7, iv+4               | ld r8, iv+8
    ld r9, iv+12                 | xor r10, 0, 0                 | nop                       | nop
loop_3:
    ld r11, message(r10)         | ld r12, message+4(r10)        | ld r13, message+8(r10)    | ld r14, message+12(r10)
    ld r15, round_keys           | ld r16, round_keys+4          | ld r17, round_keys+8      | ld r18, round_keys+12
    xor-add r6, r11, r6, r15     | xor-add r7, r12, r7, r16      | xor-add r8, r13, r8, r17  | xor-add r9, r14, r9, r18
    xor r11, r4, 0               | nop                           | nop                       | nop
loop_7:
    add r11, r11, 1              | rol r12, r6, 2                | rol r13, r6, 26           | rol r14, r6, 18
    and r12, r12, r5             | and r13, r13, r5              | and r14, r14, r5          | rol r15, r6, 10
    ld r12, box(r12)             | ld r13, box+1024(r13)         | ld r14, box(r14)          | and r15, r15, r5
    xor-add r6, r7, r12, r13     | add r7, r8, r14               | ld r8, box+1024(r15)      | ror r12, r6, 24
    rol r13, r6, 2               | rol r14, r6, 26               | rol r15, r6, 18           | ror r16, r6, 24
    and r6, r13, r5              | and r13, r14, r5              | and r14, r15, r5          | rol r15, r6, 10
    ld r6, box(r6)               | ld r13, box+1024(r13)         | ld r14, box(r14)          | and r15, r15, r5
    xor-add r6, r9, r8, r12      | xor-add r7, r7, r6, r13       | xor-add r8, r9, r8, r14   | ld r9, box+1024(r15)
    rol r12, r7, 2               | rol r13, r7, 26               | rol r14, r7, 18           | rol r15, r7, 10
    and r12, r12, r5             | and r13, r13, r5              | and r14, r14, r5          | and r15, r15, r5
    ld r12, box(r12)             | ld r13, box+1024(r13)         | ld r14, box(r14)          | ror r17, r7, 24
    add r6, r16, r7              | xor-add r7, r8, r12, r13      | xor-add r8, r6, r9, r14   | ld r9, box+1024(r15)
    rol r12, r7, 2               | rol r13, r7, 26               | rol r14, r7, 18           | rol r15, r7, 10
    and r12, r12, r5             | and r13, r13, r5              | and r14, r14, r5          | and r15, r15, r5
    ld r12, box(r12)             | ld r13, box+1024(r13)         | ld r14, box(r14)          | ld r15, box+1024(r15)
    xor-add r6, r8, r12, r13     | xor-add r7, r6, r9, r14       | xor r8, r17, r15          | ror r9, r7, 24
    bne r11, 0, loop_7           | nop                           | nop                       | nop
    xor r6, r2, 0                | xor r8, r9, 0                 | xor r9, r6, 0             | xor r11, r8, 0
    xor r7, r7, 0                | nop                           | nop                       | nop
rounds_26:
    .rounds 1 bound 8
    rol r8, r9, 13               | ld r12, round_keys+80(r6)     | ld r13, round_keys+84(r6) | xor r14, r8, 0
    add r9, r9, r12              | mul r12, r8, r13              | nop                       | nop
    add r6, r6, 8                | rol r13, r9, 2                | nop                       | nop
    and r7, r13, r3              | xor r13, r7, 0                | nop                       | nop
    rol r7, r12, 5               | rol r12, r12, 10              | ld r15, box(r7)           | nop
    xor r15, r15, r7             | nop                           | nop                       | nop
    xor-rol r7, r12, r15, r12    | rol r9, r9, r7                | nop                       | nop
    add r9, r13, r7              | xor r11, r14, r12             | add r7, r11, r9           | bne r6, 0, rounds_26
    rol r6, r9, 13               | ld r8, round_keys+84          | xor r12, r8, 0            | ld r13, round_keys+80
    mul r7, r6, r8               | add r8, r9, r13               | xor r9, r1, 0             | xor r13, r7, 0
    rol r11, r8, 2               | xor r14, r11, 0               | nop                       | nop
    nop                          | nop                           | nop                       | nop
rounds_38:
    .rounds 1 bound 6
    add r9, r9, 8                | rol r7, r7, 5                 | rol r11, r7, 10           | and r15, r11, r3
    ld r7, box(r15)              | xor r8, r7, r11               | rol r13, r8, r7           | xor r15, r13, r11
    xor-rol r7, r7, r8, r11      | add r13, r14, r13             | nop                       | nop
    rol r6, r15, 13              | ld r7, round_keys+140(r9)     | xor r12, r6, 0            | add r14, r12, r7
    ld r8, round_keys+136(r9)    | mul r7, r6, r7                | nop                       | nop
    add r8, r15, r8              | nop                           | nop                       | nop
    rol r11, r8, 2               | bne r9, 0, rounds_38          | nop                       | nop
    rol r7, r7, 5                | rol r9, r7, 10                | and r11, r11, r3          | xor r15, r2, 0
    ld r7, box(r11)              | xor r8, r7, r9                | rol r11, r8, r7           | xor r13, r13, r9
    xor-rol r6, r7, r8, r9       | add r7, r14, r11              | xor r9, r6, 0             | nop
    add r6, r12, r6              | nop                           | nop                       | nop
loop_49:
    ld r8, feedback_0031+64(r15) | ld r11, feedback_0031+68(r15) | nop                       | nop
    and r8, r9, r8               | and r11, r7, r11              | nop                       | nop
    add r15, r15, 8              | xor r8, r8, r11               | nop                       | nop
    sub r8, r13, r8              | nop                           | nop                       | nop
    rol r11, r8, 18              | rol r12, r8, 26               | rol r13, r8, 2            | rol r14, r8, 10
    and r9, r11, r5              | and r11, r12, r5              | and r12, r14, r5          | xor r14, r9, 0
    ld r8, box+1024(r9)          | and r12, r13, r5              | ld r13, box(r12)          | rol r9, r8, 24
    sub r8, r14, r8              | ld r11, box(r11)              | ld r12, box+1024(r12)     | nop
    xor r6, r8, r11              | xor r13, r7, r12              | sub r7, r6, r13           | bne r15, 0, loop_49
    add r10, r10, 16             | ld r8, round_keys+144         | ld r11, round_keys+148    | ld r12, round_keys+152
    ld r11, round_keys+156       | sub r6, r13, r8               | sub r7, r7, r11           | sub r8, r6, r12
    sub r9, r9, r11              | st r6, message-16(r10)        | st r7, message-12(r10)    | st r8, message-8(r10)
    st r9, message-4(r10)        | bne r10, r0, loop_3           | nop                       | nop
    st r6, iv                    | st r7, iv+4                   | st r8, iv+8               | st r9, iv+12
