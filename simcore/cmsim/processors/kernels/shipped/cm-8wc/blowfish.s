; blowfish on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher blowfish
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, 64                | ld r2, constant_ff00ff00  | ld r3, constant_ff00ff | ld r4, iv             | ld r5, iv+4        | xor r6, 0, 0       | nop                | nop
loop_1:
    ld r7, message(r6)       | ld r8, message+4(r6)      | ld r9, round_keys      | xor r10, 0, 0         | nop                | nop                | nop                | nop
    xor r4, r7, r4           | xor r5, r8, r5            | nop                    | nop                   | nop                | nop                | nop                | nop
    rol-and r4, r4, 8, r3    | ror-and r5, r4, 8, r2     | rol-and r7, r5, 8, r3  | ror-and r8, r5, 8, r2 | nop                | nop                | nop                | nop
    xor r4, r7, r8           | xor-xor r5, r4, r5, r9    | nop                    | nop                   | nop                | nop                | nop                | nop
rounds_5:
    .rounds 2 bound 6
    ld r7, round_keys+4(r10) | ld r8, round_keys+8(r10)  | add r10, r10, 8        | sbox r9, r5, t3.0     | sbox r11, r5, t0.3 | sbox r12, r5, t1.2 | sbox r13, r5, t2.1 | nop
    xor r4, r4, r7           | add-xor r5, r11, r12, r13 | xor r7, r5, r8         | nop                   | nop                | nop                | nop                | nop
    add-xor r4, r5, r9, r4   | nop                       | nop                    | nop                   | nop                | nop                | nop                | nop
    sbox r5, r4, t0.3        | sbox r8, r4, t1.2         | sbox r9, r4, t2.1      | sbox r11, r4, t3.0    | nop                | nop                | nop                | nop
    add-xor r5, r5, r8, r9   | nop                       | nop                    | nop                   | nop                | nop                | nop                | nop
    add-xor r5, r5, r11, r7  | bne r10, r1, rounds_5     | nop                    | nop                   | nop                | nop                | nop                | nop
    add r6, r6, 8            | ld r5, round_keys+68      | rol-and r7, r5, 8, r3  | ror-and r8, r5, 8, r2 | nop                | nop                | nop                | nop
    xor r4, r4, r5           | xor r5, r7, r8            | nop                    | nop                   | nop                | nop                | nop                | nop
    rol-and r4, r4, 8, r3    | ror-and r7, r4, 8, r2     | st r5, message-4(r6)   | nop                   | nop                | nop                | nop                | nop
    xor r4, r4, r7           | nop                       | nop                    | nop                   | nop                | nop                | nop                | nop
    st r4, message-8(r6)     | bne r6, r0, loop_1        | nop                    | nop                   | nop                | nop                | nop                | nop
    st r4, iv                | st r5, iv+4               | nop                    | nop                   | nop                | nop                | nop                | nop

.kernel cbc encrypt unrolled
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    ld r1, constant_ff00ff00  | ld r2, constant_ff00ff    | ld r3, iv                  | ld r4, iv+4                | xor r5, 0, 0          | nop                        | nop                   | nop
loop_1:
    ld r6, message(r5)        | ld r7, message+4(r5)      | add r5, r5, 8              | ld r8, round_keys          | ld r9, round_keys+4   | ld r10, round_keys+8       | ld r11, round_keys+12 | ld r12, round_keys+16
    xor r3, r6, r3            | xor r4, r7, r4            | ld r6, round_keys+20       | ld r7, round_keys+24       | ld r13, round_keys+28 | ld r14, round_keys+32      | nop                   | nop
    rol-and r3, r3, 8, r2     | ror-and r4, r3, 8, r1     | rol-and r15, r4, 8, r2     | ror-and r16, r4, 8, r1     | nop                   | nop                        | nop                   | nop
    xor-xor r3, r3, r4, r8    | xor-xor r4, r15, r16, r9  | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r8, r3, r10           | ld r9, round_keys+40       | ld r10, round_keys+36      | nop                   | sbox r15, r3, t1.2         | sbox r16, r3, t2.1    | sbox r17, r3, t3.0
    add r3, r3, r15           | add-xor r15, r3, r15, r16 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r16, r17  | add-xor r15, r15, r17, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r15, r11          | xor-sbox r11, r3, r4, t2.1 | xor-sbox r15, r3, r4, t3.0 | nop                   | xor-sbox r16, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r16, r11  | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r15, r8   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r8, r3, r12           | ld r11, round_keys+48      | ld r12, round_keys+44      | nop                   | sbox r15, r3, t1.2         | sbox r16, r3, t2.1    | sbox r17, r3, t3.0
    add r3, r3, r15           | add-xor r15, r3, r15, r16 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r16, r17  | add-xor r15, r15, r17, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r15, r6           | xor-sbox r6, r3, r4, t2.1  | xor-sbox r15, r3, r4, t3.0 | nop                   | xor-sbox r16, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r16, r6   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r15, r8   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r6, r3, r7            | ld r7, round_keys+56       | ld r8, round_keys+52       | nop                   | sbox r15, r3, t1.2         | sbox r16, r3, t2.1    | sbox r17, r3, t3.0
    add r3, r3, r15           | add-xor r15, r3, r15, r16 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r16, r17  | add-xor r15, r15, r17, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r15, r13          | xor-sbox r13, r3, r4, t2.1 | xor-sbox r15, r3, r4, t3.0 | nop                   | xor-sbox r16, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r16, r13  | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r15, r6   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r6, r3, r14           | ld r13, round_keys+64      | ld r14, round_keys+60      | nop                   | sbox r15, r3, t1.2         | sbox r16, r3, t2.1    | sbox r17, r3, t3.0
    add r3, r3, r15           | add-xor r15, r3, r15, r16 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r16, r17  | add-xor r15, r15, r17, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r15, r10          | xor-sbox r10, r3, r4, t2.1 | xor-sbox r15, r3, r4, t3.0 | nop                   | xor-sbox r16, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r16, r10  | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r15, r6   | ld r6, round_keys+68      | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r9, r3, r9            | sbox r10, r3, t2.1         | sbox r15, r3, t3.0         | nop                   | sbox r16, r3, t1.2         | nop                   | nop
    add r3, r3, r16           | add-xor r16, r3, r16, r10 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r10, r15  | add-xor r10, r16, r15, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r10, r12          | xor-sbox r10, r3, r4, t2.1 | xor-sbox r12, r3, r4, t3.0 | nop                   | xor-sbox r15, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r15, r10  | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r12, r9   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r9, r3, r11           | sbox r10, r3, t2.1         | sbox r11, r3, t3.0         | nop                   | sbox r12, r3, t1.2         | nop                   | nop
    add r3, r3, r12           | add-xor r12, r3, r12, r10 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r10, r11  | add-xor r10, r12, r11, r4 | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r10, r8           | xor-sbox r8, r3, r4, t2.1  | xor-sbox r10, r3, r4, t3.0 | nop                   | xor-sbox r11, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r11, r8   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r10, r9   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r7, r3, r7            | sbox r8, r3, t2.1          | sbox r9, r3, t3.0          | nop                   | sbox r10, r3, t1.2         | nop                   | nop
    add r3, r3, r10           | add-xor r10, r3, r10, r8  | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r8, r9    | add-xor r8, r10, r9, r4   | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r8, r14           | xor-sbox r8, r3, r4, t2.1  | xor-sbox r9, r3, r4, t3.0  | nop                   | xor-sbox r10, r3, r4, t1.2 | nop                   | nop
    add-xor r3, r3, r10, r8   | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r3, r3, r9, r7    | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    sbox r3, r3, t0.3         | xor r7, r3, r13           | sbox r8, r3, t2.1          | sbox r9, r3, t3.0          | nop                   | sbox r10, r3, t1.2         | nop                   | nop
    add r3, r3, r10           | add-xor r10, r3, r10, r8  | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-add r3, r3, r8, r9    | add-xor r8, r10, r9, r4   | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    xor-sbox r3, r3, r4, t0.3 | xor r4, r8, r6            | xor-sbox r6, r3, r4, t2.1  | xor-sbox r8, r3, r4, t3.0  | nop                   | xor-sbox r9, r3, r4, t1.2  | nop                   | nop
    add-xor r3, r3, r9, r6    | rol-and r4, r4, 8, r2     | ror-and r6, r4, 8, r1      | nop                        | nop                   | nop                        | nop                   | nop
    add-xor r4, r3, r8, r7    | xor r3, r4, r6            | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    rol-and r4, r4, 8, r2     | ror-and r6, r4, 8, r1     | st r3, message-8(r5)       | nop                        | nop                   | nop                        | nop                   | nop
    xor r4, r4, r6            | nop                       | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    st r4, message-4(r5)      | bne r5, r0, loop_1        | nop                        | nop                        | nop                   | nop                        | nop                   | nop
    st r3, iv                 | st r4, iv+4               | nop                        | nop                        | nop                   | nop                        | nop                   | nop

.kernel cbc decrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, 64                  | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff  | ld r4, iv               | ld r5, iv+4         | xor r6, 0, 0        | nop                 | nop
loop_1:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, round_keys       | xor r10, 0, 0           | nop                 | nop                 | nop                 | nop
    rol-and r11, r7, 8, r3     | ror-and r12, r7, 8, r2     | rol-and r13, r8, 8, r3  | ror-and r14, r8, 8, r2  | nop                 | nop                 | nop                 | nop
    xor r9, r13, r14           | xor-xor r11, r11, r12, r9  | nop                     | nop                     | nop                 | nop                 | nop                 | nop
rounds_4:
    .rounds 2 bound 6
    ld r12, round_keys+4(r10)  | ld r13, round_keys+8(r10)  | add r10, r10, 8         | sbox r14, r11, t3.0     | sbox r15, r11, t0.3 | sbox r16, r11, t1.2 | sbox r17, r11, t2.1 | nop
    xor r9, r9, r12            | add-xor r11, r15, r16, r17 | xor r12, r11, r13       | nop                     | nop                 | nop                 | nop                 | nop
    add-xor r9, r11, r14, r9   | nop                        | nop                     | nop                     | nop                 | nop                 | nop                 | nop
    sbox r11, r9, t0.3         | sbox r13, r9, t1.2         | sbox r14, r9, t2.1      | sbox r15, r9, t3.0      | nop                 | nop                 | nop                 | nop
    add-xor r11, r11, r13, r14 | nop                        | nop                     | nop                     | nop                 | nop                 | nop                 | nop
    add-xor r11, r11, r15, r12 | bne r10, r1, rounds_4      | nop                     | nop                     | nop                 | nop                 | nop                 | nop
    add r6, r6, 8              | ld r10, round_keys+68      | rol-and r11, r11, 8, r3 | ror-and r12, r11, 8, r2 | nop                 | nop                 | nop                 | nop
    xor r8, r9, r10            | xor-xor r9, r11, r12, r5   | xor r5, r8, 0           | nop                     | nop                 | nop                 | nop                 | nop
    rol-and r8, r8, 8, r3      | ror-and r9, r8, 8, r2      | st r9, message-4(r6)    | nop                     | nop                 | nop                 | nop                 | nop
    xor-xor r7, r8, r9, r4     | xor r4, r7, 0              | nop                     | nop                     | nop                 | nop                 | nop                 | nop
    st r7, message-8(r6)       | bne r6, r0, loop_1         | nop                     | nop                     | nop                 | nop                 | nop                 | nop
    st r4, iv                  | st r5, iv+4                | nop                     | nop                     | nop                 | nop                 | nop                 | nop

.kernel ecb encrypt
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, 64               | ld r2, constant_ff00ff00  | ld r3, constant_ff00ff | xor r4, 0, 0           | nop                | nop                | nop                | nop
loop_1:
    ld r5, message(r4)      | ld r6, message+4(r4)      | ld r7, round_keys      | xor r8, 0, 0           | nop                | nop                | nop                | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2     | rol-and r9, r6, 8, r3  | ror-and r10, r6, 8, r2 | nop                | nop                | nop                | nop
    xor r5, r9, r10         | xor-xor r6, r5, r6, r7    | nop                    | nop                    | nop                | nop                | nop                | nop
rounds_4:
    .rounds 2 bound 6
    ld r7, round_keys+4(r8) | ld r9, round_keys+8(r8)   | add r8, r8, 8          | sbox r10, r6, t3.0     | sbox r11, r6, t0.3 | sbox r12, r6, t1.2 | sbox r13, r6, t2.1 | nop
    xor r5, r5, r7          | add-xor r6, r11, r12, r13 | xor r7, r6, r9         | nop                    | nop                | nop                | nop                | nop
    add-xor r5, r6, r10, r5 | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    sbox r6, r5, t0.3       | sbox r9, r5, t1.2         | sbox r10, r5, t2.1     | sbox r11, r5, t3.0     | nop                | nop                | nop                | nop
    add-xor r6, r6, r9, r10 | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    add-xor r6, r6, r11, r7 | bne r8, r1, rounds_4      | nop                    | nop                    | nop                | nop                | nop                | nop
    add r4, r4, 8           | ld r6, round_keys+68      | rol-and r7, r6, 8, r3  | ror-and r8, r6, 8, r2  | nop                | nop                | nop                | nop
    xor r5, r5, r6          | xor r6, r7, r8            | nop                    | nop                    | nop                | nop                | nop                | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2     | st r6, message-4(r4)   | nop                    | nop                | nop                | nop                | nop
    xor r5, r5, r6          | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    st r5, message-8(r4)    | bne r4, r0, loop_1        | nop                    | nop                    | nop                | nop                | nop                | nop

.kernel ecb decrypt
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, 64               | ld r2, constant_ff00ff00  | ld r3, constant_ff00ff | xor r4, 0, 0           | nop                | nop                | nop                | nop
loop_1:
    ld r5, message(r4)      | ld r6, message+4(r4)      | ld r7, round_keys      | xor r8, 0, 0           | nop                | nop                | nop                | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2     | rol-and r9, r6, 8, r3  | ror-and r10, r6, 8, r2 | nop                | nop                | nop                | nop
    xor r5, r9, r10         | xor-xor r6, r5, r6, r7    | nop                    | nop                    | nop                | nop                | nop                | nop
rounds_4:
    .rounds 2 bound 6
    ld r7, round_keys+4(r8) | ld r9, round_keys+8(r8)   | add r8, r8, 8          | sbox r10, r6, t3.0     | sbox r11, r6, t0.3 | sbox r12, r6, t1.2 | sbox r13, r6, t2.1 | nop
    xor r5, r5, r7          | add-xor r6, r11, r12, r13 | xor r7, r6, r9         | nop                    | nop                | nop                | nop                | nop
    add-xor r5, r6, r10, r5 | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    sbox r6, r5, t0.3       | sbox r9, r5, t1.2         | sbox r10, r5, t2.1     | sbox r11, r5, t3.0     | nop                | nop                | nop                | nop
    add-xor r6, r6, r9, r10 | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    add-xor r6, r6, r11, r7 | bne r8, r1, rounds_4      | nop                    | nop                    | nop                | nop                | nop                | nop
    add r4, r4, 8           | ld r6, round_keys+68      | rol-and r7, r6, 8, r3  | ror-and r8, r6, 8, r2  | nop                | nop                | nop                | nop
    xor r5, r5, r6          | xor r6, r7, r8            | nop                    | nop                    | nop                | nop                | nop                | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2     | st r6, message-4(r4)   | nop                    | nop                | nop                | nop                | nop
    xor r5, r5, r6          | nop                       | nop                    | nop                    | nop                | nop                | nop                | nop
    st r5, message-8(r4)    | bne r4, r0, loop_1        | nop                    | nop                    | nop                | nop                | nop                | nop
