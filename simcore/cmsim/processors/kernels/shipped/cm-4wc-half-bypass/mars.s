; mars on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
.cipher mars
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.table feedback_3100
    .word 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000
    .word 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000
.table box
.table feedback_0031
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    li r1, -64                    | li r2, 2044                  | li r3, -56                   | li r4, 1020
    ld r5, iv                     | ld r6, iv+4                  | ld r7, iv+8                  | ld r8, iv+12
    xor r9, 0, 0                  | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
loop_4:
    ld r10, message(r9)           | ld r11, message+4(r9)        | ld r12, message+8(r9)        | ld r13, message+12(r9)
    ld r14, round_keys            | ld r15, round_keys+4         | ld r16, round_keys+8         | ld r17, round_keys+12
    xor-add r5, r10, r5, r14      | xor-add r6, r11, r6, r15     | xor-add r7, r12, r7, r16     | xor-add r8, r13, r8, r17
    xor r10, r3, 0                | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
loop_9:
    ld r11, feedback_3100+60(r10) | rol-and r12, r5, 2, r4       | rol-and r13, r5, 26, r4      | rol-and r14, r5, 10, r4
    ld r12, feedback_3100+56(r10) | ld r13, box(r12)             | ld r15, box+1024(r13)        | rol-and r16, r5, 18, r4
    xor r5, r6, r13               | ld r14, box+1024(r14)        | ld r16, box(r16)             | ror r17, r5, 24
    xor-and r7, r8, r14, r12      | add-and r11, r5, r15, r11    | xor-add r5, r6, r13, r15     | add r6, r7, r16
    add r10, r10, 8               | xor-add r8, r7, r11, r17     | xor r7, r8, r14              | bne r10, 0, loop_9
    ld r10, round_keys+16         | ld r11, round_keys+20        | rol r12, r5, 13              | xor r13, r3, 0
    xor r5, r8, 0                 | xor-add r6, r5, 0, r10       | xor r7, r7, 0                | xor r8, r6, 0
    mul r10, r12, r11             | rol-and r11, r6, 2, r2       | nop                          | nop
    ld r11, box(r11)              | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
rounds_20:
    .rounds 1 bound 7
    rol r11, r10, 10              | rol-xor r14, r10, 5, r11     | nop                          | nop
    xor-rol r5, r11, r14, r11     | xor r11, r5, r11             | rol r10, r10, 5              | nop
    ld r6, round_keys+80(r13)     | add r5, r8, r5               | ld r10, round_keys+84(r13)   | rol r8, r6, r10
    rol r12, r5, 13               | xor r7, r5, 0                | xor r5, r12, 0               | add r8, r7, r8
    add r6, r7, r6                | mul r10, r12, r10            | add r13, r13, 8              | nop
    rol-and r11, r6, 2, r2        | xor r7, r11, 0               | nop                          | nop
    ld r11, box(r11)              | nop                          | bne r13, 0, rounds_20        | nop
    ld r12, round_keys+84         | ld r13, round_keys+80        | xor r14, r12, 0              | xor r15, r3, 0
    rol r10, r10, 10              | rol-xor r11, r10, 5, r11     | rol r16, r10, 5              | nop
    xor-rol r5, r10, r11, r10     | xor-xor r6, r5, r10, 0       | rol r10, r6, r16             | nop
    add r5, r8, r5                | nop                          | add r7, r7, r10              | nop
    rol r5, r5, 13                | add r8, r5, r13              | nop                          | nop
    mul r10, r5, r12              | rol-and r11, r8, 2, r2       | nop                          | nop
    nop                           | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
    nop                           | nop                          | nop                          | nop
rounds_36:
    .rounds 1 bound 5
    ld r7, box(r11)               | nop                          | add r15, r15, 8              | xor r11, r7, 0
    rol r7, r10, 10               | rol-xor r12, r10, 5, r7      | ld r13, round_keys+140(r15)  | nop
    xor-rol r7, r7, r12, r7       | xor r10, r11, r7             | ld r11, round_keys+136(r15)  | rol r12, r10, 5
    rol r5, r10, 13               | add r12, r14, r7             | xor r14, r5, 0               | rol r7, r8, r12
    add r8, r10, r11              | mul r10, r5, r13             | add r7, r6, r7               | nop
    rol-and r11, r8, 2, r2        | xor r6, r12, 0               | bne r15, 0, rounds_36        | nop
    xor r5, r1, 0                 | xor r12, r5, 0               | nop                          | nop
    ld r11, box(r11)              | nop                          | nop                          | nop
    rol r10, r10, 10              | rol-xor r11, r10, 5, r11     | rol r13, r10, 5              | nop
    xor-rol r7, r10, r11, r10     | xor-xor r8, r7, 0, r10       | rol r10, r8, r13             | nop
    add r6, r14, r7               | nop                          | add r7, r6, r10              | nop
    nop                           | nop                          | nop                          | nop
loop_48:
    add r5, r5, 8                 | ld r10, feedback_0031+64(r5) | ld r11, feedback_0031+68(r5) | nop
    and r10, r12, r10             | nop                          | xor r13, r7, 0               | nop
    and-xor r7, r7, r11, r10      | nop                          | nop                          | nop
    sub r7, r8, r7                | xor r8, r12, 0               | nop                          | nop
    rol-and r10, r7, 2, r4        | rol-and r11, r7, 10, r4      | nop                          | nop
    ld r10, box+1024(r10)         | ld r11, box(r11)             | rol-and r12, r7, 18, r4      | rol-and r14, r7, 26, r4
    sub r7, r6, r11               | rol r12, r7, 24              | ld r6, box+1024(r12)         | ld r11, box(r14)
    xor r8, r13, r10              | nop                          | sub-xor r6, r8, r6, r11      | bne r5, 0, loop_48
    add r9, r9, 16                | ld r5, round_keys+144        | ld r10, round_keys+148       | ld r11, round_keys+152
    ld r8, round_keys+156         | sub r5, r8, r5               | sub r6, r7, r10              | sub r7, r6, r11
    sub r8, r12, r8               | st r5, message-16(r9)        | st r6, message-12(r9)        | st r7, message-8(r9)
    st r8, message-4(r9)          | bne r9, r0, loop_4           | nop                          | nop
    st r5, iv                     | st r6, iv+4                  | st r7, iv+8                  | st r8, iv+12
