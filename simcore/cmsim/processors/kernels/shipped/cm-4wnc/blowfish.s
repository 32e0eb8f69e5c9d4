; blowfish on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64            | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff   | ld r4, iv
    ld r5, iv+4          | xor r6, 0, 0             | nop                      | nop
loop_2:
    ld r7, message(r6)   | ld r8, message+4(r6)     | ld r9, round_keys        | xor r10, 0, 0
    xor r4, r7, r4       | xor r5, r8, r5           | nop                      | nop
    rol r4, r4, 8        | ror r5, r4, 8            | rol r7, r5, 8            | ror r8, r5, 8
    and r4, r4, r3       | and r5, r5, r2           | and r7, r7, r3           | and r8, r8, r2
    xor r4, r4, r5       | xor r5, r7, r8           | nop                      | nop
    xor r4, r4, r9       | nop                      | nop                      | nop
rounds_8:
    .rounds 2 bound 10
    sbox r7, r4, t0.3    | sbox r8, r4, t1.2        | sbox r9, r4, t2.1        | ld r11, round_keys+4(r10)
    add r5, r7, r8       | xor r7, r5, r11          | ld r8, round_keys+8(r10) | sbox r11, r4, t3.0
    xor r4, r5, r9       | add r10, r10, 8          | xor r8, r4, r8           | nop
    add r4, r4, r11      | nop                      | nop                      | nop
    xor r5, r7, r4       | nop                      | nop                      | nop
    sbox r4, r5, t0.3    | sbox r7, r5, t1.2        | sbox r9, r5, t2.1        | sbox r11, r5, t3.0
    add r4, r4, r7       | nop                      | nop                      | nop
    xor r4, r4, r9       | nop                      | nop                      | nop
    add r4, r4, r11      | nop                      | nop                      | nop
    xor r4, r8, r4       | bne r10, r1, rounds_8    | nop                      | nop
    add r6, r6, 8        | ld r4, round_keys+68     | rol r7, r4, 8            | ror r8, r4, 8
    xor r4, r5, r4       | and r5, r7, r3           | and r7, r8, r2           | nop
    rol r4, r4, 8        | ror r7, r4, 8            | xor r5, r5, r7           | nop
    and r4, r4, r3       | and r7, r7, r2           | st r5, message-4(r6)     | nop
    xor r4, r4, r7       | nop                      | nop                      | nop
    st r4, message-8(r6) | bne r6, r0, loop_2       | nop                      | nop
    st r4, iv            | st r5, iv+4              | nop                      | nop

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
    ld r1, constant_ff00ff00 | ld r2, constant_ff00ff | ld r3, iv             | ld r4, iv+4
    xor r5, 0, 0             | nop                    | nop                   | nop
loop_2:
    ld r6, message(r5)       | ld r7, message+4(r5)   | add r5, r5, 8         | ld r8, round_keys
    xor r3, r6, r3           | xor r4, r7, r4         | ld r6, round_keys+4   | ld r7, round_keys+8
    rol r3, r3, 8            | ror r4, r3, 8          | rol r9, r4, 8         | ror r10, r4, 8
    and r3, r3, r2           | and r4, r4, r1         | and r9, r9, r2        | and r10, r10, r1
    xor r3, r3, r4           | xor r4, r9, r10        | ld r9, round_keys+12  | ld r10, round_keys+16
    xor r3, r3, r8           | xor r4, r4, r6         | ld r6, round_keys+20  | ld r8, round_keys+24
    sbox r11, r3, t0.3       | sbox r12, r3, t1.2     | sbox r13, r3, t2.1    | sbox r14, r3, t3.0
    add r3, r11, r12         | xor r7, r3, r7         | ld r11, round_keys+28 | ld r12, round_keys+32
    xor r3, r3, r13          | nop                    | nop                   | nop
    add r3, r3, r14          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r13, r3, t1.2     | sbox r14, r3, t2.1    | sbox r15, r3, t3.0
    add r3, r4, r13          | xor r4, r3, r9         | ld r9, round_keys+36  | ld r13, round_keys+40
    xor r3, r3, r14          | nop                    | nop                   | nop
    add r3, r3, r15          | nop                    | nop                   | nop
    xor r3, r3, r7           | nop                    | nop                   | nop
    sbox r7, r3, t0.3        | sbox r14, r3, t1.2     | sbox r15, r3, t2.1    | sbox r16, r3, t3.0
    add r3, r7, r14          | xor r7, r3, r10        | nop                   | nop
    xor r3, r3, r15          | nop                    | nop                   | nop
    add r3, r3, r16          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r10, r3, t1.2     | sbox r14, r3, t2.1    | sbox r15, r3, t3.0
    add r3, r4, r10          | xor r4, r3, r6         | ld r6, round_keys+44  | ld r10, round_keys+48
    xor r3, r3, r14          | nop                    | nop                   | nop
    add r3, r3, r15          | nop                    | nop                   | nop
    xor r3, r3, r7           | nop                    | nop                   | nop
    sbox r7, r3, t0.3        | sbox r14, r3, t1.2     | sbox r15, r3, t2.1    | sbox r16, r3, t3.0
    add r3, r7, r14          | xor r7, r3, r8         | nop                   | nop
    xor r3, r3, r15          | nop                    | nop                   | nop
    add r3, r3, r16          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r8, r3, t1.2      | sbox r14, r3, t2.1    | sbox r15, r3, t3.0
    add r3, r4, r8           | xor r4, r3, r11        | ld r8, round_keys+52  | ld r11, round_keys+56
    xor r3, r3, r14          | nop                    | nop                   | nop
    add r3, r3, r15          | nop                    | nop                   | nop
    xor r3, r3, r7           | nop                    | nop                   | nop
    sbox r7, r3, t0.3        | sbox r14, r3, t1.2     | sbox r15, r3, t2.1    | sbox r16, r3, t3.0
    add r3, r7, r14          | xor r7, r3, r12        | nop                   | nop
    xor r3, r3, r15          | nop                    | nop                   | nop
    add r3, r3, r16          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r12, r3, t1.2     | sbox r14, r3, t2.1    | sbox r15, r3, t3.0
    add r3, r4, r12          | xor r4, r3, r9         | ld r9, round_keys+60  | ld r12, round_keys+64
    xor r3, r3, r14          | nop                    | nop                   | nop
    add r3, r3, r15          | nop                    | nop                   | nop
    xor r3, r3, r7           | nop                    | nop                   | nop
    sbox r7, r3, t0.3        | sbox r14, r3, t1.2     | sbox r15, r3, t2.1    | sbox r16, r3, t3.0
    add r3, r7, r14          | xor r7, r3, r13        | nop                   | nop
    xor r3, r3, r15          | nop                    | nop                   | nop
    add r3, r3, r16          | ld r13, round_keys+68  | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r14, r3, t1.2     | sbox r15, r3, t2.1    | sbox r16, r3, t3.0
    add r3, r4, r14          | xor r4, r3, r6         | nop                   | nop
    xor r3, r3, r15          | nop                    | nop                   | nop
    add r3, r3, r16          | nop                    | nop                   | nop
    xor r3, r3, r7           | nop                    | nop                   | nop
    sbox r6, r3, t0.3        | sbox r7, r3, t1.2      | sbox r14, r3, t2.1    | sbox r15, r3, t3.0
    add r3, r6, r7           | xor r6, r3, r10        | nop                   | nop
    xor r3, r3, r14          | nop                    | nop                   | nop
    add r3, r3, r15          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r7, r3, t1.2      | sbox r10, r3, t2.1    | sbox r14, r3, t3.0
    add r3, r4, r7           | xor r4, r3, r8         | nop                   | nop
    xor r3, r3, r10          | nop                    | nop                   | nop
    add r3, r3, r14          | nop                    | nop                   | nop
    xor r3, r3, r6           | nop                    | nop                   | nop
    sbox r6, r3, t0.3        | sbox r7, r3, t1.2      | sbox r8, r3, t2.1     | sbox r10, r3, t3.0
    add r3, r6, r7           | xor r6, r3, r11        | nop                   | nop
    xor r3, r3, r8           | nop                    | nop                   | nop
    add r3, r3, r10          | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r7, r3, t1.2      | sbox r8, r3, t2.1     | sbox r10, r3, t3.0
    add r3, r4, r7           | xor r4, r3, r9         | nop                   | nop
    xor r3, r3, r8           | nop                    | nop                   | nop
    add r3, r3, r10          | nop                    | nop                   | nop
    xor r3, r3, r6           | nop                    | nop                   | nop
    sbox r6, r3, t0.3        | sbox r7, r3, t1.2      | sbox r8, r3, t2.1     | sbox r9, r3, t3.0
    add r3, r6, r7           | xor r6, r3, r12        | nop                   | nop
    xor r3, r3, r8           | nop                    | nop                   | nop
    add r3, r3, r9           | nop                    | nop                   | nop
    xor r3, r3, r4           | nop                    | nop                   | nop
    sbox r4, r3, t0.3        | sbox r7, r3, t1.2      | sbox r8, r3, t2.1     | sbox r9, r3, t3.0
    add r3, r4, r7           | xor r4, r3, r13        | nop                   | nop
    xor r3, r3, r8           | rol r4, r4, 8          | ror r7, r4, 8         | nop
    add r3, r3, r9           | and r4, r4, r2         | and r7, r7, r1        | nop
    xor r4, r3, r6           | xor r3, r4, r7         | nop                   | nop
    rol r4, r4, 8            | ror r6, r4, 8          | st r3, message-8(r5)  | nop
    and r4, r4, r2           | and r6, r6, r1         | nop                   | nop
    xor r4, r4, r6           | nop                    | nop                   | nop
    st r4, message-4(r5)     | bne r5, r0, loop_2     | nop                   | nop
    st r3, iv                | st r4, iv+4            | nop                   | nop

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
    li r1, 64            | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff    | ld r4, iv
    ld r5, iv+4          | xor r6, 0, 0             | nop                       | nop
loop_2:
    ld r7, message(r6)   | ld r8, message+4(r6)     | ld r9, round_keys         | xor r10, 0, 0
    rol r11, r7, 8       | ror r12, r7, 8           | rol r13, r8, 8            | ror r14, r8, 8
    and r11, r11, r3     | and r12, r12, r2         | and r13, r13, r3          | and r14, r14, r2
    xor r11, r11, r12    | xor r12, r13, r14        | nop                       | nop
    xor r9, r11, r9      | nop                      | nop                       | nop
rounds_7:
    .rounds 2 bound 10
    sbox r11, r9, t0.3   | sbox r13, r9, t1.2       | sbox r14, r9, t2.1        | ld r15, round_keys+4(r10)
    add r11, r11, r13    | xor r12, r12, r15        | ld r13, round_keys+8(r10) | sbox r15, r9, t3.0
    xor r9, r11, r14     | add r10, r10, 8          | xor r11, r9, r13          | nop
    add r9, r9, r15      | nop                      | nop                       | nop
    xor r12, r12, r9     | nop                      | nop                       | nop
    sbox r9, r12, t0.3   | sbox r13, r12, t1.2      | sbox r14, r12, t2.1       | sbox r15, r12, t3.0
    add r9, r9, r13      | nop                      | nop                       | nop
    xor r9, r9, r14      | nop                      | nop                       | nop
    add r9, r9, r15      | nop                      | nop                       | nop
    xor r9, r11, r9      | bne r10, r1, rounds_7    | nop                       | nop
    add r6, r6, 8        | ld r9, round_keys+68     | rol r10, r9, 8            | ror r11, r9, 8
    xor r9, r12, r9      | and r10, r10, r3         | and r11, r11, r2          | nop
    rol r9, r9, 8        | ror r10, r9, 8           | xor r11, r10, r11         | nop
    and r8, r9, r3       | and r9, r10, r2          | xor r10, r11, r5          | xor r5, r8, 0
    xor r8, r8, r9       | st r10, message-4(r6)    | nop                       | nop
    xor r7, r8, r4       | xor r4, r7, 0            | nop                       | nop
    st r7, message-8(r6) | bne r6, r0, loop_2       | nop                       | nop
    st r4, iv            | st r5, iv+4              | nop                       | nop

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
    li r1, 64            | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff  | xor r4, 0, 0
loop_1:
    ld r5, message(r4)   | ld r6, message+4(r4)     | ld r7, round_keys       | xor r8, 0, 0
    rol r5, r5, 8        | ror r6, r5, 8            | rol r9, r6, 8           | ror r10, r6, 8
    and r5, r5, r3       | and r6, r6, r2           | and r9, r9, r3          | and r10, r10, r2
    xor r5, r5, r6       | xor r6, r9, r10          | nop                     | nop
    xor r5, r5, r7       | nop                      | nop                     | nop
rounds_6:
    .rounds 2 bound 10
    sbox r7, r5, t0.3    | sbox r9, r5, t1.2        | sbox r10, r5, t2.1      | ld r11, round_keys+4(r8)
    add r6, r7, r9       | xor r7, r6, r11          | ld r9, round_keys+8(r8) | sbox r11, r5, t3.0
    xor r5, r6, r10      | add r8, r8, 8            | xor r9, r5, r9          | nop
    add r5, r5, r11      | nop                      | nop                     | nop
    xor r6, r7, r5       | nop                      | nop                     | nop
    sbox r5, r6, t0.3    | sbox r7, r6, t1.2        | sbox r10, r6, t2.1      | sbox r11, r6, t3.0
    add r5, r5, r7       | nop                      | nop                     | nop
    xor r5, r5, r10      | nop                      | nop                     | nop
    add r5, r5, r11      | nop                      | nop                     | nop
    xor r5, r9, r5       | bne r8, r1, rounds_6     | nop                     | nop
    add r4, r4, 8        | ld r5, round_keys+68     | rol r7, r5, 8           | ror r8, r5, 8
    xor r5, r6, r5       | and r6, r7, r3           | and r7, r8, r2          | nop
    rol r5, r5, 8        | ror r6, r5, 8            | xor r7, r6, r7          | nop
    and r5, r5, r3       | and r6, r6, r2           | st r7, message-4(r4)    | nop
    xor r5, r5, r6       | nop                      | nop                     | nop
    st r5, message-8(r4) | bne r4, r0, loop_1       | nop                     | nop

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
    li r1, 64            | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff  | xor r4, 0, 0
loop_1:
    ld r5, message(r4)   | ld r6, message+4(r4)     | ld r7, round_keys       | xor r8, 0, 0
    rol r5, r5, 8        | ror r6, r5, 8            | rol r9, r6, 8           | ror r10, r6, 8
    and r5, r5, r3       | and r6, r6, r2           | and r9, r9, r3          | and r10, r10, r2
    xor r5, r5, r6       | xor r6, r9, r10          | nop                     | nop
    xor r5, r5, r7       | nop                      | nop                     | nop
rounds_6:
    .rounds 2 bound 10
    sbox r7, r5, t0.3    | sbox r9, r5, t1.2        | sbox r10, r5, t2.1      | ld r11, round_keys+4(r8)
    add r6, r7, r9       | xor r7, r6, r11          | ld r9, round_keys+8(r8) | sbox r11, r5, t3.0
    xor r5, r6, r10      | add r8, r8, 8            | xor r9, r5, r9          | nop
    add r5, r5, r11      | nop                      | nop                     | nop
    xor r6, r7, r5       | nop                      | nop                     | nop
    sbox r5, r6, t0.3    | sbox r7, r6, t1.2        | sbox r10, r6, t2.1      | sbox r11, r6, t3.0
    add r5, r5, r7       | nop                      | nop                     | nop
    xor r5, r5, r10      | nop                      | nop                     | nop
    add r5, r5, r11      | nop                      | nop                     | nop
    xor r5, r9, r5       | bne r8, r1, rounds_6     | nop                     | nop
    add r4, r4, 8        | ld r5, round_keys+68     | rol r7, r5, 8           | ror r8, r5, 8
    xor r5, r6, r5       | and r6, r7, r3           | and r7, r8, r2          | nop
    rol r5, r5, 8        | ror r6, r5, 8            | xor r7, r6, r7          | nop
    and r5, r5, r3       | and r6, r6, r2           | st r7, message-4(r4)    | nop
    xor r5, r5, r6       | nop                      | nop                     | nop
    st r5, message-8(r4) | bne r4, r0, loop_1       | nop                     | nop
