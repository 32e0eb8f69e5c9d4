; mars on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 2044                  | li r2, -56                   | li r3, 1020                | ld r4, iv                | ld r5, iv+4               | ld r6, iv+8          | ld r7, iv+12         | xor r8, 0, 0
loop_1:
    ld r9, message(r8)           | ld r10, message+4(r8)        | ld r11, message+8(r8)      | ld r12, message+12(r8)   | ld r13, round_keys        | ld r14, round_keys+4 | ld r15, round_keys+8 | ld r16, round_keys+12
    xor-add r4, r9, r4, r13      | xor-add r5, r10, r5, r14     | xor-add r6, r11, r6, r15   | xor-add r7, r12, r7, r16 | xor r9, r2, 0             | nop                  | nop                  | nop
loop_3:
    ld r10, feedback_3100+56(r9) | ld r11, feedback_3100+60(r9) | rol-and r12, r4, 2, r3     | rol-and r13, r4, 18, r3  | nop                       | nop                  | nop                  | nop
    ld r12, box(r12)             | rol-and r14, r4, 26, r3      | rol-and r15, r4, 10, r3    | nop                      | nop                       | nop                  | nop                  | nop
    xor r4, r5, r12              | ld r14, box+1024(r14)        | ld r15, box+1024(r15)      | ror r16, r4, 24          | nop                       | nop                  | nop                  | nop
    ld r4, box(r13)              | xor-and r10, r7, r15, r10    | add-and r11, r4, r14, r11  | nop                      | nop                       | nop                  | nop                  | nop
    add r9, r9, 8                | xor-add r4, r5, r12, r14     | add r5, r6, r4             | xor r6, r7, r15          | xor-add r7, r10, r11, r16 | bne r9, 0, loop_3    | nop                  | nop
    xor r4, r2, 0                | xor r5, r7, 0                | xor r6, r4, 0              | xor r7, r6, 0            | xor r9, r5, 0             | nop                  | nop                  | nop
rounds_9:
    .rounds 1 bound 7
    rol r5, r6, 13               | ld r10, round_keys+72(r4)    | ld r11, round_keys+76(r4)  | xor r12, r5, 0           | nop                       | nop                  | nop                  | nop
    add r6, r6, r10              | mul r10, r5, r11             | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    rol-and r11, r6, 2, r1       | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    ld r11, box(r11)             | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    rol r11, r10, 5              | rol r13, r10, 10             | rol-xor r14, r10, 5, r11   | nop                      | nop                       | nop                  | nop                  | nop
    xor-rol r6, r13, r14, r13    | rol r11, r6, r11             | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    add r4, r4, 8                | add r6, r9, r6               | rol-xor r7, r10, 10, r12   | add r9, r7, r11          | bne r4, 0, rounds_9       | nop                  | nop                  | nop
    xor r4, r2, 0                | xor r5, r5, 0                | xor r6, r6, 0              | xor r7, r7, 0            | xor r9, r9, 0             | nop                  | nop                  | nop
rounds_17:
    .rounds 1 bound 5
    rol r5, r6, 13               | ld r10, round_keys+136(r4)   | ld r11, round_keys+140(r4) | xor r12, r5, 0           | nop                       | nop                  | nop                  | nop
    add r6, r6, r10              | mul r10, r5, r11             | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    rol-and r11, r6, 2, r1       | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    ld r11, box(r11)             | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    rol r11, r10, 5              | rol r13, r10, 10             | rol-xor r14, r10, 5, r11   | nop                      | nop                       | nop                  | nop                  | nop
    xor-rol r6, r13, r14, r13    | rol r11, r6, r11             | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    add r4, r4, 8                | rol-xor r6, r10, 10, r9      | add r7, r12, r6            | add r9, r7, r11          | bne r4, 0, rounds_17      | nop                  | nop                  | nop
    xor r4, r2, 0                | xor r5, r7, 0                | xor r6, r6, 0              | xor r7, r9, 0            | xor r9, r5, 0             | nop                  | nop                  | nop
loop_25:
    ld r10, feedback_0031+56(r4) | ld r11, feedback_0031+60(r4) | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    and r10, r9, r10             | and r11, r7, r11             | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    xor r10, r10, r11            | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    sub r6, r6, r10              | nop                          | nop                        | nop                      | nop                       | nop                  | nop                  | nop
    rol-and r10, r6, 18, r3      | rol-and r11, r6, 26, r3      | rol-and r12, r6, 2, r3     | rol-and r13, r6, 10, r3  | nop                       | nop                  | nop                  | nop
    ld r10, box+1024(r10)        | ld r11, box(r11)             | ld r12, box+1024(r12)      | ld r13, box(r13)         | nop                       | nop                  | nop                  | nop
    add r4, r4, 8                | sub-xor r5, r9, r10, r11     | xor r6, r7, r12            | sub r7, r5, r13          | rol r9, r6, 24            | bne r4, 0, loop_25   | nop                  | nop
    add r8, r8, 16               | ld r4, round_keys+144        | ld r10, round_keys+148     | ld r11, round_keys+152   | ld r12, round_keys+156    | nop                  | nop                  | nop
    sub r4, r6, r4               | sub r5, r7, r10              | sub r6, r5, r11            | sub r7, r9, r12          | nop                       | nop                  | nop                  | nop
    st r4, message-16(r8)        | st r5, message-12(r8)        | st r6, message-8(r8)       | st r7, message-4(r8)     | bne r8, r0, loop_1        | nop                  | nop                  | nop
    st r4, iv                    | st r5, iv+4                  | st r6, iv+8                | st r7, iv+12             | nop                       | nop                  | nop                  | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.table box
    li r1, 2044               | li r2, 1020               | ld r3, iv                 | ld r4, iv+4              | ld r5, iv+8              | ld r6, iv+12             | xor r7, 0, 0          | nop
loop_1:
    ld r8, message(r7)        | ld r9, message+4(r7)      | ld r10, message+8(r7)     | ld r11, message+12(r7)   | add r7, r7, 16           | ld r12, round_keys       | ld r13, round_keys+4  | ld r14, round_keys+8
    ld r3, round_keys+12      | xor-add r4, r8, r3, r12   | xor-add r5, r9, r4, r13   | xor-add r8, r10, r5, r14 | nop                      | nop                      | nop                   | nop
    xor-add r3, r11, r6, r3   | rol-and r4, r4, 2, r2     | rol-and r6, r4, 26, r2    | rol-and r9, r4, 18, r2   | rol-and r10, r4, 10, r2  | ror r11, r4, 24          | nop                   | nop
    ld r4, box(r4)            | ld r6, box+1024(r6)       | ld r9, box(r9)            | ld r10, box+1024(r10)    | nop                      | nop                      | nop                   | nop
    xor-add r4, r5, r4, r6    | add r5, r8, r9            | xor-add r6, r3, r10, r11  | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 2, r2     | rol-and r8, r4, 26, r2    | rol-and r9, r4, 18, r2    | rol-and r11, r4, 10, r2  | ror r12, r4, 24          | nop                      | nop                   | nop
    ld r4, box(r4)            | ld r8, box+1024(r8)       | ld r9, box(r9)            | ld r11, box+1024(r11)    | nop                      | nop                      | nop                   | nop
    xor-add r3, r5, r4, r8    | xor-add r4, r3, r10, r9   | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r5, r3, 2, r2     | rol-and r8, r3, 26, r2    | rol-and r9, r3, 18, r2    | rol-and r10, r3, 10, r2  | add r12, r12, r3         | nop                      | nop                   | nop
    ld r5, box(r5)            | ld r8, box+1024(r8)       | ld r9, box(r9)            | ld r10, box+1024(r10)    | ld r13, round_keys+16    | ld r14, round_keys+20    | nop                   | nop
    xor-add r4, r4, r5, r8    | xor-add r5, r6, r11, r9   | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 2, r2     | rol-and r6, r4, 26, r2    | rol-and r8, r4, 18, r2    | rol-and r9, r4, 10, r2   | ror r11, r4, 24          | nop                      | nop                   | nop
    ld r4, box(r4)            | ld r6, box+1024(r6)       | ld r8, box(r8)            | ld r9, box+1024(r9)      | ld r15, round_keys+24    | ld r16, round_keys+28    | nop                   | nop
    xor-add r3, r5, r4, r6    | xor-add r4, r12, r10, r8  | ror-xor r5, r3, 24, r9    | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r3, r3, 2, r2     | rol-and r6, r3, 26, r2    | rol-and r8, r3, 18, r2    | rol-and r9, r3, 10, r2   | ror r10, r3, 24          | nop                      | nop                   | nop
    ld r3, box(r3)            | ld r6, box+1024(r6)       | ld r8, box(r8)            | ld r9, box+1024(r9)      | nop                      | nop                      | nop                   | nop
    xor-add r3, r4, r3, r6    | add r4, r5, r8            | xor-add r5, r11, r9, r10  | ld r6, round_keys+32     | ld r8, round_keys+36     | nop                      | nop                   | nop
    rol-and r3, r3, 2, r2     | rol-and r10, r3, 26, r2   | rol-and r12, r3, 18, r2   | rol-and r17, r3, 10, r2  | ror r18, r3, 24          | nop                      | nop                   | nop
    ld r3, box(r3)            | ld r10, box+1024(r10)     | ld r12, box(r12)          | ld r17, box+1024(r17)    | nop                      | nop                      | nop                   | nop
    xor-add r3, r4, r3, r10   | xor-add r4, r11, r9, r12  | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r9, r3, 2, r2     | rol-and r10, r3, 26, r2   | rol-and r11, r3, 18, r2   | rol-and r12, r3, 10, r2  | add r18, r18, r3         | ld r19, round_keys+40    | ld r20, round_keys+44 | nop
    ld r9, box(r9)            | ld r10, box+1024(r10)     | ld r11, box(r11)          | ld r12, box+1024(r12)    | nop                      | nop                      | nop                   | nop
    xor-add r4, r4, r9, r10   | xor-add r5, r5, r17, r11  | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 2, r2     | rol-and r9, r4, 26, r2    | rol-and r10, r4, 18, r2   | rol-and r11, r4, 10, r2  | ror-xor r17, r4, 24, 0   | ld r21, round_keys+48    | ld r22, round_keys+52 | nop
    ld r4, box(r4)            | ld r9, box+1024(r9)       | ld r10, box(r10)          | ld r11, box+1024(r11)    | nop                      | nop                      | nop                   | nop
    xor-add r3, r5, r4, r9    | xor-add r4, r18, r12, r10 | ror-xor r5, r3, 24, r11   | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r9, r3, r13           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r14           | rol-and r10, r9, 2, r1    | xor r11, r3, 0            | nop                      | nop                      | nop                      | nop                   | nop
    ld r10, box(r10)          | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r10, r3, 10           | rol-xor r12, r3, 5, r10   | rol-xor r13, r3, 10, r17 | ld r14, round_keys+56    | ld r17, round_keys+60    | nop                   | nop
    xor-rol r3, r10, r12, r10 | rol r9, r9, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r5, r9            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r15           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r16           | rol-and r9, r5, 2, r1     | xor r10, r3, 0            | nop                      | nop                      | nop                      | nop                   | nop
    ld r9, box(r9)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r9, r3, 10            | rol-xor r11, r3, 5, r9    | rol-xor r12, r3, 10, r11 | ld r15, round_keys+64    | ld r16, round_keys+68    | nop                   | nop
    xor-rol r3, r9, r11, r9   | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r13, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r6            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r8            | rol-and r6, r5, 2, r1     | xor r8, r3, 0             | nop                      | nop                      | nop                      | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r6, r3, 10            | rol-xor r9, r3, 5, r6     | rol-xor r10, r3, 10, r10 | ld r11, round_keys+72    | ld r13, round_keys+76    | nop                   | nop
    xor-rol r3, r6, r9, r6    | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r12, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r19           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r20           | rol-and r6, r5, 2, r1     | xor r9, r3, 0             | nop                      | nop                      | nop                      | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r6, r3, 10            | rol-xor r8, r3, 5, r6     | rol-xor r12, r3, 10, r8  | ld r18, round_keys+80    | ld r19, round_keys+84    | nop                   | nop
    xor-rol r3, r6, r8, r6    | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r10, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r21           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r22           | rol-and r6, r5, 2, r1     | xor r8, r3, 0             | nop                      | nop                      | nop                      | nop                   | nop
    ld r6, box(r6)            | ld r10, round_keys+88     | ld r20, round_keys+92     | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r6, r3, 10            | rol-xor r9, r3, 5, r6     | rol-xor r21, r3, 10, r9  | nop                      | nop                      | nop                   | nop
    xor-rol r3, r6, r9, r6    | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r12, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r14           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r17           | rol-and r6, r5, 2, r1     | xor r9, r3, 0             | ld r12, round_keys+96    | ld r14, round_keys+100   | nop                      | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r6, r3, 10            | rol-xor r8, r3, 5, r6     | rol-xor r17, r3, 10, r8  | nop                      | nop                      | nop                   | nop
    xor-rol r3, r6, r8, r6    | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r21, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r15           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r3, r3, r16           | rol-and r6, r5, 2, r1     | xor r8, r3, 0             | ld r15, round_keys+104   | ld r16, round_keys+108   | nop                      | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 5             | rol r6, r3, 10            | rol-xor r9, r3, 5, r6     | rol-xor r21, r3, 10, r9  | nop                      | nop                      | nop                   | nop
    xor-rol r3, r6, r9, r6    | rol r5, r5, r3            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r3, r4, r3            | add r4, r17, r5           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r3, r3, 13            | add r5, r3, r11           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r6, r3, r13           | rol-and r9, r5, 2, r1     | ld r11, round_keys+112    | ld r13, round_keys+116   | nop                      | nop                      | nop                   | nop
    ld r9, box(r9)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r6, r6, 5             | rol r8, r6, 10            | rol-xor r9, r6, 5, r9     | rol-xor r17, r6, 10, r8  | nop                      | nop                      | nop                   | nop
    xor-rol r5, r8, r9, r8    | rol r6, r5, r6            | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    add r4, r4, r5            | add r5, r21, r6           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 13            | add r6, r4, r18           | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    mul r8, r4, r19           | rol-and r9, r6, 2, r1     | ld r18, round_keys+120    | ld r19, round_keys+124   | nop                      | nop                      | nop                   | nop
    ld r9, box(r9)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r5, r8, 5             | rol r8, r8, 10            | rol-xor r9, r8, 5, r9     | rol-xor r21, r8, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r5, r8, r9, r8    | rol r6, r6, r5            | rol r8, r21, 13           | add r9, r21, r10         | nop                      | nop                      | nop                   | nop
    xor-add r3, r3, 0, r5     | mul r5, r8, r20           | add r6, r17, r6           | rol-and r10, r9, 2, r1   | ld r17, round_keys+128   | ld r20, round_keys+132   | nop                   | nop
    ld r10, box(r10)          | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r5, r5, 5             | rol r6, r5, 10            | rol-xor r10, r5, 5, r10   | rol-xor r21, r5, 10, r6  | nop                      | nop                      | nop                   | nop
    xor-rol r5, r6, r10, r6   | rol r6, r9, r5            | rol r9, r21, 13           | add r10, r21, r12        | nop                      | nop                      | nop                   | nop
    xor-add r3, r4, 0, r5     | mul r4, r9, r14           | add r5, r3, r6            | rol-and r6, r10, 2, r1   | ld r12, round_keys+136   | ld r14, round_keys+140   | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r6, r4, 5, r6     | rol-xor r21, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r6, r5    | rol r5, r10, r4           | rol r6, r21, 13           | add r10, r21, r15        | nop                      | nop                      | nop                   | nop
    xor-add r3, r8, 0, r4     | mul r4, r6, r16           | add r5, r3, r5            | rol-and r8, r10, 2, r1   | nop                      | nop                      | nop                   | nop
    ld r8, box(r8)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r8, r4, 5, r8     | rol-xor r15, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r8, r5    | rol r5, r10, r4           | rol r8, r15, 13           | add r10, r15, r11        | nop                      | nop                      | nop                   | nop
    xor-add r3, r9, 0, r4     | mul r4, r8, r13           | add r5, r3, r5            | rol-and r9, r10, 2, r1   | nop                      | nop                      | nop                   | nop
    ld r9, box(r9)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r9, r4, 5, r9     | rol-xor r11, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r9, r5    | rol r5, r10, r4           | rol r9, r11, 13           | add r10, r11, r18        | nop                      | nop                      | nop                   | nop
    xor-add r3, r6, 0, r4     | mul r4, r9, r19           | add r5, r3, r5            | rol-and r6, r10, 2, r1   | nop                      | nop                      | nop                   | nop
    ld r6, box(r6)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r6, r4, 5, r6     | rol-xor r11, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r6, r5    | rol r5, r10, r4           | rol r6, r11, 13           | add r10, r11, r17        | nop                      | nop                      | nop                   | nop
    xor-add r3, r8, 0, r4     | mul r4, r6, r20           | add r5, r3, r5            | rol-and r8, r10, 2, r1   | nop                      | nop                      | nop                   | nop
    ld r8, box(r8)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r8, r4, 5, r8     | rol-xor r11, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r8, r5    | rol r5, r10, r4           | rol r8, r11, 13           | add r10, r11, r12        | nop                      | nop                      | nop                   | nop
    xor-add r3, r9, 0, r4     | mul r4, r8, r14           | add r5, r3, r5            | rol-and r9, r10, 2, r1   | nop                      | nop                      | nop                   | nop
    ld r9, box(r9)            | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    nop                       | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol r4, r4, 5             | rol r5, r4, 10            | rol-xor r9, r4, 5, r9     | rol-xor r11, r4, 10, r5  | nop                      | nop                      | nop                   | nop
    xor-rol r4, r5, r9, r5    | rol r5, r10, r4           | rol-and r9, r11, 2, r2    | rol-and r10, r11, 10, r2 | rol-and r11, r11, 18, r2 | rol-and r12, r11, 26, r2 | rol r13, r11, 24      | nop
    xor-add r3, r6, 0, r4     | add r4, r3, r5            | ld r5, box+1024(r9)       | ld r6, box(r10)          | ld r9, box+1024(r11)     | ld r10, box(r12)         | nop                   | nop
    xor-rol r3, r4, r5, 2     | xor r4, r4, r5            | sub r5, r3, r6            | xor-rol r6, r4, r5, 24   | sub-xor r8, r8, r9, r10  | nop                      | nop                   | nop
    and r3, r3, r2            | rol-and r4, r4, 18, r2    | rol-and r9, r4, 26, r2    | rol-and r10, r4, 10, r2  | nop                      | nop                      | nop                   | nop
    ld r3, box+1024(r3)       | ld r4, box+1024(r4)       | ld r9, box(r9)            | ld r10, box(r10)         | nop                      | nop                      | nop                   | nop
    xor-sub r3, r5, r3, r6    | sub r4, r13, r4           | sub r5, r8, r10           | sub-xor r8, r13, r4, r9  | nop                      | nop                      | nop                   | nop
    rol-and r3, r3, 18, r2    | rol-and r10, r3, 2, r2    | rol-and r11, r3, 10, r2   | rol-and r12, r3, 26, r2  | rol r13, r3, 24          | nop                      | nop                   | nop
    ld r3, box(r11)           | ld r10, box+1024(r3)      | ld r11, box(r12)          | ld r12, box+1024(r10)    | nop                      | nop                      | nop                   | nop
    xor-sub r4, r4, r9, r3    | sub r6, r6, r10           | ld r9, round_keys+144     | ld r10, round_keys+148   | ld r14, round_keys+152   | ld r15, round_keys+156   | nop                   | nop
    xor-sub r4, r5, r12, r4   | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 18, r2    | rol-and r5, r4, 26, r2    | rol-and r12, r4, 2, r2    | rol-and r16, r4, 10, r2  | rol r17, r4, 24          | nop                      | nop                   | nop
    ld r4, box+1024(r4)       | ld r5, box(r5)            | ld r12, box+1024(r12)     | ld r16, box(r16)         | nop                      | nop                      | nop                   | nop
    sub-xor r3, r13, r4, r5   | sub-xor r4, r8, r3, r12   | xor-sub r5, r6, r11, r16  | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 2, r2     | rol-and r6, r4, 10, r2    | rol-and r8, r4, 18, r2    | rol-and r11, r4, 26, r2  | rol r12, r4, 24          | nop                      | nop                   | nop
    ld r4, box+1024(r4)       | ld r6, box(r6)            | ld r8, box+1024(r8)       | ld r11, box(r11)         | nop                      | nop                      | nop                   | nop
    xor-rol r3, r5, r4, 2     | xor r4, r5, r4            | sub r5, r3, r6            | xor-rol r6, r5, r4, 24   | sub-xor r8, r17, r8, r11 | nop                      | nop                   | nop
    and r3, r3, r2            | rol-and r4, r4, 18, r2    | rol-and r11, r4, 26, r2   | rol-and r13, r4, 10, r2  | nop                      | nop                      | nop                   | nop
    ld r3, box+1024(r3)       | ld r4, box+1024(r4)       | ld r11, box(r11)          | ld r13, box(r13)         | nop                      | nop                      | nop                   | nop
    xor-sub r3, r5, r3, r6    | sub r4, r12, r4           | sub r5, r8, r13           | sub-xor r8, r12, r4, r11 | nop                      | nop                      | nop                   | nop
    rol-and r3, r3, 18, r2    | rol-and r12, r3, 2, r2    | rol-and r13, r3, 10, r2   | rol-and r16, r3, 26, r2  | rol r17, r3, 24          | nop                      | nop                   | nop
    ld r3, box(r13)           | ld r12, box+1024(r3)      | ld r13, box(r16)          | ld r16, box+1024(r12)    | nop                      | nop                      | nop                   | nop
    xor-sub r4, r4, r11, r3   | sub r11, r6, r12          | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    xor-sub r4, r5, r16, r4   | nop                       | nop                       | nop                      | nop                      | nop                      | nop                   | nop
    rol-and r4, r4, 18, r2    | rol-and r5, r4, 26, r2    | rol-and r6, r4, 2, r2     | rol-and r12, r4, 10, r2  | rol r16, r4, 24          | nop                      | nop                   | nop
    ld r4, box+1024(r4)       | ld r5, box(r5)            | ld r12, box+1024(r6)      | ld r15, box(r12)         | sub r6, r16, r15         | nop                      | nop                   | nop
    sub-xor r3, r17, r4, r5   | sub-xor r4, r8, r3, r12   | xor-sub r5, r11, r13, r15 | st r6, message-4(r7)     | nop                      | nop                      | nop                   | nop
    sub r3, r4, r9            | sub r4, r5, r10           | sub r5, r3, r14           | nop                      | nop                      | nop                      | nop                   | nop
    st r3, message-16(r7)     | st r4, message-12(r7)     | st r5, message-8(r7)      | bne r7, r0, loop_1       | nop                      | nop                      | nop                   | nop
    st r3, iv                 | st r4, iv+4               | st r5, iv+8               | st r6, iv+12             | nop                      | nop                      | nop                   | nop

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
    li r1, 56                     | li r2, 2044                   | li r3, -56                 | li r4, 1020                | ld r5, iv               | ld r6, iv+4              | ld r7, iv+8            | ld r8, iv+12
    xor r9, 0, 0                  | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
loop_2:
    ld r10, message(r9)           | ld r11, message+4(r9)         | ld r12, message+8(r9)      | ld r13, message+12(r9)     | ld r14, round_keys+144  | ld r15, round_keys+148   | ld r16, round_keys+152 | ld r17, round_keys+156
    add r14, r10, r14             | add r15, r11, r15             | add r16, r12, r16          | add r17, r13, r17          | xor r18, r3, 0          | nop                      | nop                    | nop
loop_4:
    ror r19, r17, 24              | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    ld r16, feedback_1300+56(r18) | ld r20, feedback_1300+60(r18) | rol-and r17, r19, 26, r4   | rol-and r21, r19, 18, r4   | rol-and r22, r19, 2, r4 | rol-and r23, r19, 10, r4 | xor r24, r16, 0        | nop
    ld r17, box(r17)              | ld r21, box+1024(r21)         | ld r22, box+1024(r22)      | nop                        | nop                     | nop                      | nop                    | nop
    xor r24, r24, r17             | xor-add r17, r24, r17, r21    | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    ld r16, box(r23)              | add-and r20, r24, r21, r16    | xor-and r21, r14, r22, r20 | nop                        | nop                     | nop                      | nop                    | nop
    add r18, r18, 8               | xor r15, r14, r22             | add r16, r15, r16          | xor-add r14, r20, r21, r19 | bne r18, 0, loop_4      | nop                      | nop                    | nop
    xor r14, r1, 0                | xor r15, r14, 0               | xor r16, r15, 0            | xor r17, r17, 0            | xor r18, r16, 0         | nop                      | nop                    | nop
rounds_11:
    .rounds 1 bound 7
    ror r15, r17, 13              | ld r19, round_keys+80(r14)    | ld r20, round_keys+84(r14) | xor r21, r15, 0            | nop                     | nop                      | nop                    | nop
    add r17, r15, r19             | mul r19, r17, r20             | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol-and r20, r17, 2, r2       | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    ld r20, box(r20)              | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol r20, r19, 5               | rol r22, r19, 10              | rol-xor r23, r19, 5, r20   | nop                        | nop                     | nop                      | nop                    | nop
    xor-rol r17, r22, r23, r22    | rol r20, r17, r20             | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    sub r14, r14, 8               | rol-xor r16, r19, 10, r21     | sub r17, r18, r17          | sub r18, r16, r20          | bne r14, 0, rounds_11   | nop                      | nop                    | nop
    xor r14, r1, 0                | xor r15, r15, 0               | xor r16, r16, 0            | xor r17, r17, 0            | xor r18, r18, 0         | nop                      | nop                    | nop
rounds_19:
    .rounds 1 bound 4
    ror r15, r17, 13              | ld r19, round_keys+16(r14)    | ld r20, round_keys+20(r14) | xor r21, r15, 0            | nop                     | nop                      | nop                    | nop
    add r17, r15, r19             | mul r19, r17, r20             | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol-and r20, r17, 2, r2       | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    ld r20, box(r20)              | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol r20, r19, 5               | rol r22, r19, 10              | rol-xor r23, r19, 5, r20   | nop                        | nop                     | nop                      | nop                    | nop
    xor-rol r17, r22, r23, r22    | rol r20, r17, r20             | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    sub r14, r14, 8               | sub r16, r21, r17             | rol-xor r17, r19, 10, r18  | sub r18, r16, r20          | bne r14, 0, rounds_19   | nop                      | nop                    | nop
    xor r14, r3, 0                | xor r15, r15, 0               | xor r16, r16, 0            | xor r17, r18, 0            | xor r18, r17, 0         | nop                      | nop                    | nop
loop_27:
    ld r19, feedback_0013+56(r14) | ld r20, feedback_0013+60(r14) | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    and r19, r17, r19             | and r20, r15, r20             | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    xor r19, r19, r20             | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    sub r18, r18, r19             | nop                           | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol r15, r18, 24              | xor r18, r15, 0               | nop                        | nop                        | nop                     | nop                      | nop                    | nop
    rol-and r19, r15, 26, r4      | rol-and r20, r15, 2, r4       | rol-and r21, r15, 18, r4   | rol-and r22, r15, 10, r4   | nop                     | nop                      | nop                    | nop
    ld r19, box+1024(r19)         | ld r20, box(r20)              | ld r21, box(r21)           | ld r22, box+1024(r22)      | nop                     | nop                      | nop                    | nop
    add r14, r14, 8               | sub-xor r16, r18, r19, r20    | sub r17, r16, r21          | xor r18, r17, r22          | bne r14, 0, loop_27     | nop                      | nop                    | nop
    add r9, r9, 16                | ld r14, round_keys            | ld r19, round_keys+4       | ld r20, round_keys+8       | ld r21, round_keys+12   | nop                      | nop                    | nop
    sub-xor r10, r15, r14, r5     | sub-xor r11, r16, r19, r6     | sub-xor r12, r17, r20, r7  | sub-xor r13, r18, r21, r8  | xor r5, r10, 0          | xor r6, r11, 0           | xor r7, r12, 0         | xor r8, r13, 0
    st r10, message-16(r9)        | st r11, message-12(r9)        | st r12, message-8(r9)      | st r13, message-4(r9)      | bne r9, r0, loop_2      | nop                      | nop                    | nop
    st r5, iv                     | st r6, iv+4                   | st r7, iv+8                | st r8, iv+12               | nop                     | nop                      | nop                    | nop

.kernel ecb encrypt
.context round_keys 160
.table feedback_3100
    .word 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000
    .word 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000
.table box
.table feedback_0031
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff
    li r1, 2044                  | li r2, -56                   | li r3, 1020                | xor r4, 0, 0            | nop                       | nop                  | nop                  | nop
loop_1:
    ld r5, message(r4)           | ld r6, message+4(r4)         | ld r7, message+8(r4)       | ld r8, message+12(r4)   | ld r9, round_keys         | ld r10, round_keys+4 | ld r11, round_keys+8 | ld r12, round_keys+12
    add r5, r5, r9               | add r6, r6, r10              | add r7, r7, r11            | add r8, r8, r12         | xor r9, r2, 0             | nop                  | nop                  | nop
loop_3:
    ld r10, feedback_3100+56(r9) | ld r11, feedback_3100+60(r9) | rol-and r12, r5, 2, r3     | rol-and r13, r5, 18, r3 | nop                       | nop                  | nop                  | nop
    ld r12, box(r12)             | rol-and r14, r5, 26, r3      | rol-and r15, r5, 10, r3    | nop                     | nop                       | nop                  | nop                  | nop
    xor r5, r6, r12              | ld r14, box+1024(r14)        | ld r15, box+1024(r15)      | ror r16, r5, 24         | nop                       | nop                  | nop                  | nop
    ld r5, box(r13)              | xor-and r10, r8, r15, r10    | add-and r11, r5, r14, r11  | nop                     | nop                       | nop                  | nop                  | nop
    add r9, r9, 8                | xor-add r5, r6, r12, r14     | add r6, r7, r5             | xor r7, r8, r15         | xor-add r8, r10, r11, r16 | bne r9, 0, loop_3    | nop                  | nop
    xor r5, r2, 0                | xor r6, r8, 0                | xor r7, r5, 0              | xor r8, r7, 0           | xor r9, r6, 0             | nop                  | nop                  | nop
rounds_9:
    .rounds 1 bound 7
    rol r6, r7, 13               | ld r10, round_keys+72(r5)    | ld r11, round_keys+76(r5)  | xor r12, r6, 0          | nop                       | nop                  | nop                  | nop
    add r7, r7, r10              | mul r10, r6, r11             | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    rol-and r11, r7, 2, r1       | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    ld r11, box(r11)             | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    rol r11, r10, 5              | rol r13, r10, 10             | rol-xor r14, r10, 5, r11   | nop                     | nop                       | nop                  | nop                  | nop
    xor-rol r7, r13, r14, r13    | rol r11, r7, r11             | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    add r5, r5, 8                | add r7, r9, r7               | rol-xor r8, r10, 10, r12   | add r9, r8, r11         | bne r5, 0, rounds_9       | nop                  | nop                  | nop
    xor r5, r2, 0                | xor r6, r6, 0                | xor r7, r7, 0              | xor r8, r8, 0           | xor r9, r9, 0             | nop                  | nop                  | nop
rounds_17:
    .rounds 1 bound 5
    rol r6, r7, 13               | ld r10, round_keys+136(r5)   | ld r11, round_keys+140(r5) | xor r12, r6, 0          | nop                       | nop                  | nop                  | nop
    add r7, r7, r10              | mul r10, r6, r11             | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    rol-and r11, r7, 2, r1       | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    ld r11, box(r11)             | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    rol r11, r10, 5              | rol r13, r10, 10             | rol-xor r14, r10, 5, r11   | nop                     | nop                       | nop                  | nop                  | nop
    xor-rol r7, r13, r14, r13    | rol r11, r7, r11             | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    add r5, r5, 8                | rol-xor r7, r10, 10, r9      | add r8, r12, r7            | add r9, r8, r11         | bne r5, 0, rounds_17      | nop                  | nop                  | nop
    xor r5, r2, 0                | xor r6, r8, 0                | xor r7, r7, 0              | xor r8, r9, 0           | xor r9, r6, 0             | nop                  | nop                  | nop
loop_25:
    ld r10, feedback_0031+56(r5) | ld r11, feedback_0031+60(r5) | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    and r10, r9, r10             | and r11, r8, r11             | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    xor r10, r10, r11            | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    sub r7, r7, r10              | nop                          | nop                        | nop                     | nop                       | nop                  | nop                  | nop
    rol-and r10, r7, 18, r3      | rol-and r11, r7, 26, r3      | rol-and r12, r7, 2, r3     | rol-and r13, r7, 10, r3 | nop                       | nop                  | nop                  | nop
    ld r10, box+1024(r10)        | ld r11, box(r11)             | ld r12, box+1024(r12)      | ld r13, box(r13)        | nop                       | nop                  | nop                  | nop
    add r5, r5, 8                | sub-xor r6, r9, r10, r11     | xor r7, r8, r12            | sub r8, r6, r13         | rol r9, r7, 24            | bne r5, 0, loop_25   | nop                  | nop
    add r4, r4, 16               | ld r5, round_keys+144        | ld r10, round_keys+148     | ld r11, round_keys+152  | ld r12, round_keys+156    | nop                  | nop                  | nop
    sub r5, r7, r5               | sub r6, r8, r10              | sub r7, r6, r11            | sub r8, r9, r12         | nop                       | nop                  | nop                  | nop
    st r5, message-16(r4)        | st r6, message-12(r4)        | st r7, message-8(r4)       | st r8, message-4(r4)    | bne r4, r0, loop_1        | nop                  | nop                  | nop

.kernel ecb decrypt
.context round_keys 160
.table feedback_1300
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
    .word 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000
.table box
.table feedback_0013
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    .word 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000
    li r1, 56                    | li r2, 2044                   | li r3, -56                | li r4, 1020               | xor r5, 0, 0            | nop                      | nop                    | nop
loop_1:
    ld r6, message(r5)           | ld r7, message+4(r5)          | ld r8, message+8(r5)      | ld r9, message+12(r5)     | ld r10, round_keys+144  | ld r11, round_keys+148   | ld r12, round_keys+152 | ld r13, round_keys+156
    add r6, r6, r10              | add r7, r7, r11               | add r8, r8, r12           | add r9, r9, r13           | xor r10, r3, 0          | nop                      | nop                    | nop
loop_3:
    ror r11, r9, 24              | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    ld r8, feedback_1300+56(r10) | ld r12, feedback_1300+60(r10) | rol-and r9, r11, 26, r4   | rol-and r13, r11, 18, r4  | rol-and r14, r11, 2, r4 | rol-and r15, r11, 10, r4 | xor r16, r8, 0         | nop
    ld r9, box(r9)               | ld r13, box+1024(r13)         | ld r14, box+1024(r14)     | nop                       | nop                     | nop                      | nop                    | nop
    xor r16, r16, r9             | xor-add r9, r16, r9, r13      | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    ld r8, box(r15)              | add-and r12, r16, r13, r8     | xor-and r13, r6, r14, r12 | nop                       | nop                     | nop                      | nop                    | nop
    add r10, r10, 8              | xor r7, r6, r14               | add r8, r7, r8            | xor-add r6, r12, r13, r11 | bne r10, 0, loop_3      | nop                      | nop                    | nop
    xor r6, r1, 0                | xor r7, r6, 0                 | xor r8, r7, 0             | xor r9, r9, 0             | xor r10, r8, 0          | nop                      | nop                    | nop
rounds_10:
    .rounds 1 bound 7
    ror r7, r9, 13               | ld r11, round_keys+80(r6)     | ld r12, round_keys+84(r6) | xor r13, r7, 0            | nop                     | nop                      | nop                    | nop
    add r9, r7, r11              | mul r11, r9, r12              | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol-and r12, r9, 2, r2       | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    ld r12, box(r12)             | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol r12, r11, 5              | rol r14, r11, 10              | rol-xor r15, r11, 5, r12  | nop                       | nop                     | nop                      | nop                    | nop
    xor-rol r9, r14, r15, r14    | rol r12, r9, r12              | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    sub r6, r6, 8                | rol-xor r8, r11, 10, r13      | sub r9, r10, r9           | sub r10, r8, r12          | bne r6, 0, rounds_10    | nop                      | nop                    | nop
    xor r6, r1, 0                | xor r7, r7, 0                 | xor r8, r8, 0             | xor r9, r9, 0             | xor r10, r10, 0         | nop                      | nop                    | nop
rounds_18:
    .rounds 1 bound 4
    ror r7, r9, 13               | ld r11, round_keys+16(r6)     | ld r12, round_keys+20(r6) | xor r13, r7, 0            | nop                     | nop                      | nop                    | nop
    add r9, r7, r11              | mul r11, r9, r12              | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol-and r12, r9, 2, r2       | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    ld r12, box(r12)             | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol r12, r11, 5              | rol r14, r11, 10              | rol-xor r15, r11, 5, r12  | nop                       | nop                     | nop                      | nop                    | nop
    xor-rol r9, r14, r15, r14    | rol r12, r9, r12              | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    sub r6, r6, 8                | sub r8, r13, r9               | rol-xor r9, r11, 10, r10  | sub r10, r8, r12          | bne r6, 0, rounds_18    | nop                      | nop                    | nop
    xor r6, r3, 0                | xor r7, r7, 0                 | xor r8, r8, 0             | xor r9, r10, 0            | xor r10, r9, 0          | nop                      | nop                    | nop
loop_26:
    ld r11, feedback_0013+56(r6) | ld r12, feedback_0013+60(r6)  | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    and r11, r9, r11             | and r12, r7, r12              | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    xor r11, r11, r12            | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    sub r10, r10, r11            | nop                           | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol r7, r10, 24              | xor r10, r7, 0                | nop                       | nop                       | nop                     | nop                      | nop                    | nop
    rol-and r11, r7, 26, r4      | rol-and r12, r7, 2, r4        | rol-and r13, r7, 18, r4   | rol-and r14, r7, 10, r4   | nop                     | nop                      | nop                    | nop
    ld r11, box+1024(r11)        | ld r12, box(r12)              | ld r13, box(r13)          | ld r14, box+1024(r14)     | nop                     | nop                      | nop                    | nop
    add r6, r6, 8                | sub-xor r8, r10, r11, r12     | sub r9, r8, r13           | xor r10, r9, r14          | bne r6, 0, loop_26      | nop                      | nop                    | nop
    add r5, r5, 16               | ld r6, round_keys             | ld r11, round_keys+4      | ld r12, round_keys+8      | ld r13, round_keys+12   | nop                      | nop                    | nop
    sub r6, r7, r6               | sub r7, r8, r11               | sub r8, r9, r12           | sub r9, r10, r13          | nop                     | nop                      | nop                    | nop
    st r6, message-16(r5)        | st r7, message-12(r5)         | st r8, message-8(r5)      | st r9, message-4(r5)      | bne r5, r0, loop_1      | nop                      | nop                    | nop
