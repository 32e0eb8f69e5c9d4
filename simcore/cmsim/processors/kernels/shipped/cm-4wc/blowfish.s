; blowfish on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64               | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff   | ld r4, iv
    ld r5, iv+4             | xor r6, 0, 0             | nop                      | nop
loop_2:
    ld r7, message(r6)      | ld r8, message+4(r6)     | ld r9, round_keys        | xor r10, 0, 0
    xor r4, r7, r4          | xor r5, r8, r5           | nop                      | nop
    rol-and r4, r4, 8, r3   | ror-and r5, r4, 8, r2    | rol-and r7, r5, 8, r3    | ror-and r8, r5, 8, r2
    xor r4, r7, r8          | xor-xor r5, r4, r5, r9   | nop                      | nop
rounds_6:
    .rounds 2 bound 6
    sbox r7, r5, t0.3       | sbox r8, r5, t1.2        | sbox r9, r5, t2.1        | ld r11, round_keys+4(r10)
    xor r4, r4, r11         | add-xor r7, r7, r8, r9   | ld r8, round_keys+8(r10) | sbox r9, r5, t3.0
    add-xor r4, r7, r9, r4  | add r10, r10, 8          | xor r5, r5, r8           | nop
    sbox r7, r4, t0.3       | sbox r8, r4, t1.2        | sbox r9, r4, t2.1        | sbox r11, r4, t3.0
    add-xor r7, r7, r8, r9  | nop                      | nop                      | nop
    add-xor r5, r7, r11, r5 | bne r10, r1, rounds_6    | nop                      | nop
    add r6, r6, 8           | ld r5, round_keys+68     | rol-and r7, r5, 8, r3    | ror-and r8, r5, 8, r2
    xor r4, r4, r5          | xor r5, r7, r8           | nop                      | nop
    rol-and r4, r4, 8, r3   | ror-and r7, r4, 8, r2    | st r5, message-4(r6)     | nop
    xor r4, r4, r7          | nop                      | nop                      | nop
    st r4, message-8(r6)    | bne r6, r0, loop_2       | nop                      | nop
    st r4, iv               | st r5, iv+4              | nop                      | nop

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
    ld r1, constant_ff00ff00  | ld r2, constant_ff00ff    | ld r3, iv                  | ld r4, iv+4
    xor r5, 0, 0              | nop                       | nop                        | nop
loop_2:
    ld r6, message(r5)        | ld r7, message+4(r5)      | add r5, r5, 8              | ld r8, round_keys
    xor r3, r6, r3            | xor r4, r7, r4            | ld r6, round_keys+4        | ld r7, round_keys+8
    rol-and r3, r3, 8, r2     | ror-and r4, r3, 8, r1     | rol-and r9, r4, 8, r2      | ror-and r10, r4, 8, r1
    xor-xor r3, r3, r4, r8    | xor-xor r4, r9, r10, r6   | ld r6, round_keys+12       | ld r8, round_keys+16
    sbox r9, r3, t0.3         | sbox r10, r3, t1.2        | sbox r11, r3, t2.1         | sbox r12, r3, t3.0
    add r3, r9, r10           | add-xor r7, r9, r10, r11  | xor r9, r3, r7             | ld r10, round_keys+20
    xor-add r3, r3, r11, r12  | add-xor r7, r7, r12, r4   | ld r11, round_keys+24      | ld r12, round_keys+28
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r13, r3, r4, t2.1 | xor-sbox r14, r3, r4, t3.0
    add-xor r3, r3, r4, r13   | xor r4, r7, r6            | ld r6, round_keys+32       | ld r7, round_keys+36
    add-xor r3, r3, r14, r9   | ld r9, round_keys+40      | nop                        | nop
    sbox r13, r3, t0.3        | sbox r14, r3, t1.2        | sbox r15, r3, t2.1         | sbox r16, r3, t3.0
    add r3, r13, r14          | add-xor r8, r13, r14, r15 | xor r13, r3, r8            | ld r14, round_keys+44
    xor-add r3, r3, r15, r16  | add-xor r8, r8, r16, r4   | ld r15, round_keys+48      | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r16, r3, r4, t2.1 | xor-sbox r17, r3, r4, t3.0
    add-xor r3, r3, r4, r16   | xor r4, r8, r10           | nop                        | nop
    add-xor r3, r3, r17, r13  | nop                       | nop                        | nop
    sbox r8, r3, t0.3         | sbox r10, r3, t1.2        | sbox r13, r3, t2.1         | sbox r16, r3, t3.0
    add r3, r8, r10           | add-xor r8, r8, r10, r13  | xor r10, r3, r11           | ld r11, round_keys+52
    xor-add r3, r3, r13, r16  | add-xor r8, r8, r16, r4   | ld r13, round_keys+56      | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r16, r3, r4, t2.1 | xor-sbox r17, r3, r4, t3.0
    add-xor r3, r3, r4, r16   | xor r4, r8, r12           | nop                        | nop
    add-xor r3, r3, r17, r10  | nop                       | nop                        | nop
    sbox r8, r3, t0.3         | sbox r10, r3, t1.2        | sbox r12, r3, t2.1         | sbox r16, r3, t3.0
    add r3, r8, r10           | add-xor r6, r8, r10, r12  | xor r8, r3, r6             | ld r10, round_keys+60
    xor-add r3, r3, r12, r16  | add-xor r6, r6, r16, r4   | ld r12, round_keys+64      | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r16, r3, r4, t2.1 | xor-sbox r17, r3, r4, t3.0
    add-xor r3, r3, r4, r16   | xor r4, r6, r7            | nop                        | nop
    add-xor r3, r3, r17, r8   | ld r6, round_keys+68      | nop                        | nop
    sbox r7, r3, t0.3         | sbox r8, r3, t1.2         | sbox r16, r3, t2.1         | sbox r17, r3, t3.0
    add r3, r7, r8            | add-xor r7, r7, r8, r16   | xor r8, r3, r9             | nop
    xor-add r3, r3, r16, r17  | add-xor r7, r7, r17, r4   | nop                        | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r9, r3, r4, t2.1  | xor-sbox r16, r3, r4, t3.0
    add-xor r3, r3, r4, r9    | xor r4, r7, r14           | nop                        | nop
    add-xor r3, r3, r16, r8   | nop                       | nop                        | nop
    sbox r7, r3, t0.3         | sbox r8, r3, t1.2         | sbox r9, r3, t2.1          | sbox r14, r3, t3.0
    add r3, r7, r8            | add-xor r7, r7, r8, r9    | xor r8, r3, r15            | nop
    xor-add r3, r3, r9, r14   | add-xor r7, r7, r14, r4   | nop                        | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r9, r3, r4, t2.1  | xor-sbox r14, r3, r4, t3.0
    add-xor r3, r3, r4, r9    | xor r4, r7, r11           | nop                        | nop
    add-xor r3, r3, r14, r8   | nop                       | nop                        | nop
    sbox r7, r3, t0.3         | sbox r8, r3, t1.2         | sbox r9, r3, t2.1          | sbox r11, r3, t3.0
    add r3, r7, r8            | add-xor r7, r7, r8, r9    | xor r8, r3, r13            | nop
    xor-add r3, r3, r9, r11   | add-xor r7, r7, r11, r4   | nop                        | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r9, r3, r4, t2.1  | xor-sbox r11, r3, r4, t3.0
    add-xor r3, r3, r4, r9    | xor r4, r7, r10           | nop                        | nop
    add-xor r3, r3, r11, r8   | nop                       | nop                        | nop
    sbox r7, r3, t0.3         | sbox r8, r3, t1.2         | sbox r9, r3, t2.1          | sbox r10, r3, t3.0
    add r3, r7, r8            | add-xor r7, r7, r8, r9    | xor r8, r3, r12            | nop
    xor-add r3, r3, r9, r10   | add-xor r7, r7, r10, r4   | nop                        | nop
    xor-sbox r3, r3, r4, t0.3 | xor-sbox r4, r3, r4, t1.2 | xor-sbox r9, r3, r4, t2.1  | xor-sbox r10, r3, r4, t3.0
    add-xor r3, r3, r4, r9    | xor r4, r7, r6            | nop                        | nop
    add-xor r3, r3, r10, r8   | rol-and r4, r4, 8, r2     | ror-and r6, r4, 8, r1      | nop
    xor r3, r4, r6            | rol-and r4, r3, 8, r2     | ror-and r6, r3, 8, r1      | nop
    xor r4, r4, r6            | st r3, message-8(r5)      | nop                        | nop
    st r4, message-4(r5)      | bne r5, r0, loop_2        | nop                        | nop
    st r3, iv                 | st r4, iv+4               | nop                        | nop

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
    li r1, 64                  | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff    | ld r4, iv
    ld r5, iv+4                | xor r6, 0, 0               | nop                       | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, round_keys         | xor r10, 0, 0
    rol-and r11, r7, 8, r3     | ror-and r12, r7, 8, r2     | rol-and r13, r8, 8, r3    | ror-and r14, r8, 8, r2
    xor r9, r13, r14           | xor-xor r11, r11, r12, r9  | nop                       | nop
rounds_5:
    .rounds 2 bound 6
    sbox r12, r11, t0.3        | sbox r13, r11, t1.2        | sbox r14, r11, t2.1       | ld r15, round_keys+4(r10)
    xor r9, r9, r15            | add-xor r12, r12, r13, r14 | ld r13, round_keys+8(r10) | sbox r14, r11, t3.0
    add-xor r9, r12, r14, r9   | add r10, r10, 8            | xor r11, r11, r13         | nop
    sbox r12, r9, t0.3         | sbox r13, r9, t1.2         | sbox r14, r9, t2.1        | sbox r15, r9, t3.0
    add-xor r12, r12, r13, r14 | nop                        | nop                       | nop
    add-xor r11, r12, r15, r11 | bne r10, r1, rounds_5      | nop                       | nop
    add r6, r6, 8              | ld r10, round_keys+68      | rol-and r11, r11, 8, r3   | ror-and r12, r11, 8, r2
    xor r8, r9, r10            | xor-xor r9, r11, r12, r5   | xor r5, r8, 0             | nop
    rol-and r8, r8, 8, r3      | ror-and r9, r8, 8, r2      | st r9, message-4(r6)      | nop
    xor-xor r7, r8, r9, r4     | xor r4, r7, 0              | nop                       | nop
    st r7, message-8(r6)       | bne r6, r0, loop_2         | nop                       | nop
    st r4, iv                  | st r5, iv+4                | nop                       | nop

.kernel cbc decrypt unrolled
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
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff      | ld r3, iv                   | ld r4, iv+4
    xor r5, 0, 0               | nop                         | nop                         | nop
loop_2:
    ld r6, message(r5)         | ld r7, message+4(r5)        | add r5, r5, 8               | ld r8, round_keys
    rol-and r9, r6, 8, r2      | ror-and r10, r6, 8, r1      | rol-and r11, r7, 8, r2      | ror-and r12, r7, 8, r1
    xor-xor r8, r9, r10, r8    | ld r9, round_keys+4         | ld r10, round_keys+8        | ld r13, round_keys+12
    sbox r14, r8, t0.3         | sbox r15, r8, t1.2          | sbox r16, r8, t2.1          | sbox r17, r8, t3.0
    add r8, r14, r15           | add-xor r9, r14, r15, r16   | xor-xor r10, r11, r12, r9   | xor r11, r8, r10
    xor-add r8, r8, r16, r17   | add-xor r9, r9, r17, r10    | ld r12, round_keys+16       | ld r14, round_keys+20
    xor-sbox r8, r8, r10, t0.3 | xor-sbox r10, r8, r10, t1.2 | xor-sbox r15, r8, r10, t2.1 | xor-sbox r16, r8, r10, t3.0
    add-xor r8, r8, r10, r15   | xor r9, r9, r13             | ld r10, round_keys+24       | ld r13, round_keys+28
    add-xor r8, r8, r16, r11   | ld r11, round_keys+32       | ld r15, round_keys+36       | ld r16, round_keys+40
    sbox r17, r8, t0.3         | sbox r18, r8, t1.2          | sbox r19, r8, t2.1          | sbox r20, r8, t3.0
    add r8, r17, r18           | add-xor r12, r17, r18, r19  | xor r17, r8, r12            | ld r18, round_keys+44
    xor-add r8, r8, r19, r20   | add-xor r12, r12, r20, r9   | ld r19, round_keys+48       | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r20, r8, r9, t2.1  | xor-sbox r21, r8, r9, t3.0
    add-xor r8, r8, r9, r20    | xor r9, r12, r14            | nop                         | nop
    add-xor r8, r8, r21, r17   | nop                         | nop                         | nop
    sbox r12, r8, t0.3         | sbox r14, r8, t1.2          | sbox r17, r8, t2.1          | sbox r20, r8, t3.0
    add r8, r12, r14           | add-xor r10, r12, r14, r17  | xor r12, r8, r10            | ld r14, round_keys+52
    xor-add r8, r8, r17, r20   | add-xor r10, r10, r20, r9   | ld r17, round_keys+56       | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r20, r8, r9, t2.1  | xor-sbox r21, r8, r9, t3.0
    add-xor r8, r8, r9, r20    | xor r9, r10, r13            | nop                         | nop
    add-xor r8, r8, r21, r12   | nop                         | nop                         | nop
    sbox r10, r8, t0.3         | sbox r12, r8, t1.2          | sbox r13, r8, t2.1          | sbox r20, r8, t3.0
    add r8, r10, r12           | add-xor r10, r10, r12, r13  | xor r11, r8, r11            | ld r12, round_keys+60
    xor-add r8, r8, r13, r20   | add-xor r10, r10, r20, r9   | ld r13, round_keys+64       | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r20, r8, r9, t2.1  | xor-sbox r21, r8, r9, t3.0
    add-xor r8, r8, r9, r20    | xor r9, r10, r15            | nop                         | nop
    add-xor r8, r8, r21, r11   | ld r10, round_keys+68       | nop                         | nop
    sbox r11, r8, t0.3         | sbox r15, r8, t1.2          | sbox r20, r8, t2.1          | sbox r21, r8, t3.0
    add r8, r11, r15           | add-xor r11, r11, r15, r20  | xor r15, r8, r16            | nop
    xor-add r8, r8, r20, r21   | add-xor r11, r11, r21, r9   | nop                         | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r16, r8, r9, t2.1  | xor-sbox r20, r8, r9, t3.0
    add-xor r8, r8, r9, r16    | xor r9, r11, r18            | nop                         | nop
    add-xor r8, r8, r20, r15   | nop                         | nop                         | nop
    sbox r11, r8, t0.3         | sbox r15, r8, t1.2          | sbox r16, r8, t2.1          | sbox r18, r8, t3.0
    add r8, r11, r15           | add-xor r11, r11, r15, r16  | xor r15, r8, r19            | nop
    xor-add r8, r8, r16, r18   | add-xor r11, r11, r18, r9   | nop                         | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r16, r8, r9, t2.1  | xor-sbox r18, r8, r9, t3.0
    add-xor r8, r8, r9, r16    | xor r9, r11, r14            | nop                         | nop
    add-xor r8, r8, r18, r15   | nop                         | nop                         | nop
    sbox r11, r8, t0.3         | sbox r14, r8, t1.2          | sbox r15, r8, t2.1          | sbox r16, r8, t3.0
    add r8, r11, r14           | add-xor r11, r11, r14, r15  | xor r14, r8, r17            | nop
    xor-add r8, r8, r15, r16   | add-xor r11, r11, r16, r9   | nop                         | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r15, r8, r9, t2.1  | xor-sbox r16, r8, r9, t3.0
    add-xor r8, r8, r9, r15    | xor r9, r11, r12            | nop                         | nop
    add-xor r8, r8, r16, r14   | nop                         | nop                         | nop
    sbox r11, r8, t0.3         | sbox r12, r8, t1.2          | sbox r14, r8, t2.1          | sbox r15, r8, t3.0
    add r8, r11, r12           | add-xor r11, r11, r12, r14  | xor r12, r8, r13            | nop
    xor-add r8, r8, r14, r15   | add-xor r11, r11, r15, r9   | nop                         | nop
    xor-sbox r8, r8, r9, t0.3  | xor-sbox r9, r8, r9, t1.2   | xor-sbox r13, r8, r9, t2.1  | xor-sbox r14, r8, r9, t3.0
    add-xor r8, r8, r9, r13    | xor r9, r11, r10            | nop                         | nop
    add-xor r8, r8, r14, r12   | rol-and r9, r9, 8, r2       | ror-and r10, r9, 8, r1      | nop
    rol-and r6, r8, 8, r2      | ror-and r8, r8, 8, r1       | xor-xor r9, r9, r10, r3     | xor r3, r6, 0
    xor-xor r6, r6, r8, r4     | st r9, message-8(r5)        | xor r4, r7, 0               | nop
    st r6, message-4(r5)       | bne r5, r0, loop_2          | nop                         | nop
    st r3, iv                  | st r4, iv+4                 | nop                         | nop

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
    li r1, 64               | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff  | xor r4, 0, 0
loop_1:
    ld r5, message(r4)      | ld r6, message+4(r4)     | ld r7, round_keys       | xor r8, 0, 0
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2    | rol-and r9, r6, 8, r3   | ror-and r10, r6, 8, r2
    xor r5, r9, r10         | xor-xor r6, r5, r6, r7   | nop                     | nop
rounds_4:
    .rounds 2 bound 6
    sbox r7, r6, t0.3       | sbox r9, r6, t1.2        | sbox r10, r6, t2.1      | ld r11, round_keys+4(r8)
    xor r5, r5, r11         | add-xor r7, r7, r9, r10  | ld r9, round_keys+8(r8) | sbox r10, r6, t3.0
    add-xor r5, r7, r10, r5 | add r8, r8, 8            | xor r6, r6, r9          | nop
    sbox r7, r5, t0.3       | sbox r9, r5, t1.2        | sbox r10, r5, t2.1      | sbox r11, r5, t3.0
    add-xor r7, r7, r9, r10 | nop                      | nop                     | nop
    add-xor r6, r7, r11, r6 | bne r8, r1, rounds_4     | nop                     | nop
    add r4, r4, 8           | ld r6, round_keys+68     | rol-and r7, r6, 8, r3   | ror-and r8, r6, 8, r2
    xor r5, r5, r6          | xor r6, r7, r8           | nop                     | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2    | st r6, message-4(r4)    | nop
    xor r5, r5, r6          | nop                      | nop                     | nop
    st r5, message-8(r4)    | bne r4, r0, loop_1       | nop                     | nop

.kernel ecb encrypt unrolled
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    ld r1, constant_ff00ff00  | ld r2, constant_ff00ff    | xor r3, 0, 0               | nop
loop_1:
    ld r4, message(r3)        | ld r5, message+4(r3)      | add r3, r3, 8              | ld r6, round_keys
    rol-and r4, r4, 8, r2     | ror-and r5, r4, 8, r1     | rol-and r7, r5, 8, r2      | ror-and r8, r5, 8, r1
    xor-xor r4, r4, r5, r6    | ld r5, round_keys+4       | ld r6, round_keys+8        | ld r9, round_keys+12
    sbox r10, r4, t0.3        | sbox r11, r4, t1.2        | sbox r12, r4, t2.1         | sbox r13, r4, t3.0
    add r4, r10, r11          | add-xor r5, r10, r11, r12 | xor-xor r6, r7, r8, r5     | xor r7, r4, r6
    xor-add r4, r4, r12, r13  | add-xor r5, r5, r13, r6   | ld r8, round_keys+16       | ld r10, round_keys+20
    xor-sbox r4, r4, r6, t0.3 | xor-sbox r6, r4, r6, t1.2 | xor-sbox r11, r4, r6, t2.1 | xor-sbox r12, r4, r6, t3.0
    add-xor r4, r4, r6, r11   | xor r5, r5, r9            | ld r6, round_keys+24       | ld r9, round_keys+28
    add-xor r4, r4, r12, r7   | ld r7, round_keys+32      | ld r11, round_keys+36      | ld r12, round_keys+40
    sbox r13, r4, t0.3        | sbox r14, r4, t1.2        | sbox r15, r4, t2.1         | sbox r16, r4, t3.0
    add r4, r13, r14          | add-xor r8, r13, r14, r15 | xor r13, r4, r8            | ld r14, round_keys+44
    xor-add r4, r4, r15, r16  | add-xor r8, r8, r16, r5   | ld r15, round_keys+48      | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r8, r10           | nop                        | nop
    add-xor r4, r4, r17, r13  | nop                       | nop                        | nop
    sbox r8, r4, t0.3         | sbox r10, r4, t1.2        | sbox r13, r4, t2.1         | sbox r16, r4, t3.0
    add r4, r8, r10           | add-xor r6, r8, r10, r13  | xor r8, r4, r6             | ld r10, round_keys+52
    xor-add r4, r4, r13, r16  | add-xor r6, r6, r16, r5   | ld r13, round_keys+56      | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r6, r9            | nop                        | nop
    add-xor r4, r4, r17, r8   | nop                       | nop                        | nop
    sbox r6, r4, t0.3         | sbox r8, r4, t1.2         | sbox r9, r4, t2.1          | sbox r16, r4, t3.0
    add r4, r6, r8            | add-xor r6, r6, r8, r9    | xor r7, r4, r7             | ld r8, round_keys+60
    xor-add r4, r4, r9, r16   | add-xor r6, r6, r16, r5   | ld r9, round_keys+64       | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r6, r11           | nop                        | nop
    add-xor r4, r4, r17, r7   | ld r6, round_keys+68      | nop                        | nop
    sbox r7, r4, t0.3         | sbox r11, r4, t1.2        | sbox r16, r4, t2.1         | sbox r17, r4, t3.0
    add r4, r7, r11           | add-xor r7, r7, r11, r16  | xor r11, r4, r12           | nop
    xor-add r4, r4, r16, r17  | add-xor r7, r7, r17, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r12, r4, r5, t2.1 | xor-sbox r16, r4, r5, t3.0
    add-xor r4, r4, r5, r12   | xor r5, r7, r14           | nop                        | nop
    add-xor r4, r4, r16, r11  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r11, r4, t1.2        | sbox r12, r4, t2.1         | sbox r14, r4, t3.0
    add r4, r7, r11           | add-xor r7, r7, r11, r12  | xor r11, r4, r15           | nop
    xor-add r4, r4, r12, r14  | add-xor r7, r7, r14, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r12, r4, r5, t2.1 | xor-sbox r14, r4, r5, t3.0
    add-xor r4, r4, r5, r12   | xor r5, r7, r10           | nop                        | nop
    add-xor r4, r4, r14, r11  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r10, r4, t1.2        | sbox r11, r4, t2.1         | sbox r12, r4, t3.0
    add r4, r7, r10           | add-xor r7, r7, r10, r11  | xor r10, r4, r13           | nop
    xor-add r4, r4, r11, r12  | add-xor r7, r7, r12, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r11, r4, r5, t2.1 | xor-sbox r12, r4, r5, t3.0
    add-xor r4, r4, r5, r11   | xor r5, r7, r8            | nop                        | nop
    add-xor r4, r4, r12, r10  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r8, r4, t1.2         | sbox r10, r4, t2.1         | sbox r11, r4, t3.0
    add r4, r7, r8            | add-xor r7, r7, r8, r10   | xor r8, r4, r9             | nop
    xor-add r4, r4, r10, r11  | add-xor r7, r7, r11, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r9, r4, r5, t2.1  | xor-sbox r10, r4, r5, t3.0
    add-xor r4, r4, r5, r9    | xor r5, r7, r6            | nop                        | nop
    add-xor r4, r4, r10, r8   | rol-and r5, r5, 8, r2     | ror-and r6, r5, 8, r1      | nop
    xor r4, r5, r6            | rol-and r5, r4, 8, r2     | ror-and r6, r4, 8, r1      | nop
    xor r4, r5, r6            | st r4, message-8(r3)      | nop                        | nop
    st r4, message-4(r3)      | bne r3, r0, loop_1        | nop                        | nop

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
    li r1, 64               | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff  | xor r4, 0, 0
loop_1:
    ld r5, message(r4)      | ld r6, message+4(r4)     | ld r7, round_keys       | xor r8, 0, 0
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2    | rol-and r9, r6, 8, r3   | ror-and r10, r6, 8, r2
    xor r5, r9, r10         | xor-xor r6, r5, r6, r7   | nop                     | nop
rounds_4:
    .rounds 2 bound 6
    sbox r7, r6, t0.3       | sbox r9, r6, t1.2        | sbox r10, r6, t2.1      | ld r11, round_keys+4(r8)
    xor r5, r5, r11         | add-xor r7, r7, r9, r10  | ld r9, round_keys+8(r8) | sbox r10, r6, t3.0
    add-xor r5, r7, r10, r5 | add r8, r8, 8            | xor r6, r6, r9          | nop
    sbox r7, r5, t0.3       | sbox r9, r5, t1.2        | sbox r10, r5, t2.1      | sbox r11, r5, t3.0
    add-xor r7, r7, r9, r10 | nop                      | nop                     | nop
    add-xor r6, r7, r11, r6 | bne r8, r1, rounds_4     | nop                     | nop
    add r4, r4, 8           | ld r6, round_keys+68     | rol-and r7, r6, 8, r3   | ror-and r8, r6, 8, r2
    xor r5, r5, r6          | xor r6, r7, r8           | nop                     | nop
    rol-and r5, r5, 8, r3   | ror-and r6, r5, 8, r2    | st r6, message-4(r4)    | nop
    xor r5, r5, r6          | nop                      | nop                     | nop
    st r5, message-8(r4)    | bne r4, r0, loop_1       | nop                     | nop

.kernel ecb decrypt unrolled
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    ld r1, constant_ff00ff00  | ld r2, constant_ff00ff    | xor r3, 0, 0               | nop
loop_1:
    ld r4, message(r3)        | ld r5, message+4(r3)      | add r3, r3, 8              | ld r6, round_keys
    rol-and r4, r4, 8, r2     | ror-and r5, r4, 8, r1     | rol-and r7, r5, 8, r2      | ror-and r8, r5, 8, r1
    xor-xor r4, r4, r5, r6    | ld r5, round_keys+4       | ld r6, round_keys+8        | ld r9, round_keys+12
    sbox r10, r4, t0.3        | sbox r11, r4, t1.2        | sbox r12, r4, t2.1         | sbox r13, r4, t3.0
    add r4, r10, r11          | add-xor r5, r10, r11, r12 | xor-xor r6, r7, r8, r5     | xor r7, r4, r6
    xor-add r4, r4, r12, r13  | add-xor r5, r5, r13, r6   | ld r8, round_keys+16       | ld r10, round_keys+20
    xor-sbox r4, r4, r6, t0.3 | xor-sbox r6, r4, r6, t1.2 | xor-sbox r11, r4, r6, t2.1 | xor-sbox r12, r4, r6, t3.0
    add-xor r4, r4, r6, r11   | xor r5, r5, r9            | ld r6, round_keys+24       | ld r9, round_keys+28
    add-xor r4, r4, r12, r7   | ld r7, round_keys+32      | ld r11, round_keys+36      | ld r12, round_keys+40
    sbox r13, r4, t0.3        | sbox r14, r4, t1.2        | sbox r15, r4, t2.1         | sbox r16, r4, t3.0
    add r4, r13, r14          | add-xor r8, r13, r14, r15 | xor r13, r4, r8            | ld r14, round_keys+44
    xor-add r4, r4, r15, r16  | add-xor r8, r8, r16, r5   | ld r15, round_keys+48      | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r8, r10           | nop                        | nop
    add-xor r4, r4, r17, r13  | nop                       | nop                        | nop
    sbox r8, r4, t0.3         | sbox r10, r4, t1.2        | sbox r13, r4, t2.1         | sbox r16, r4, t3.0
    add r4, r8, r10           | add-xor r6, r8, r10, r13  | xor r8, r4, r6             | ld r10, round_keys+52
    xor-add r4, r4, r13, r16  | add-xor r6, r6, r16, r5   | ld r13, round_keys+56      | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r6, r9            | nop                        | nop
    add-xor r4, r4, r17, r8   | nop                       | nop                        | nop
    sbox r6, r4, t0.3         | sbox r8, r4, t1.2         | sbox r9, r4, t2.1          | sbox r16, r4, t3.0
    add r4, r6, r8            | add-xor r6, r6, r8, r9    | xor r7, r4, r7             | ld r8, round_keys+60
    xor-add r4, r4, r9, r16   | add-xor r6, r6, r16, r5   | ld r9, round_keys+64       | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r16, r4, r5, t2.1 | xor-sbox r17, r4, r5, t3.0
    add-xor r4, r4, r5, r16   | xor r5, r6, r11           | nop                        | nop
    add-xor r4, r4, r17, r7   | ld r6, round_keys+68      | nop                        | nop
    sbox r7, r4, t0.3         | sbox r11, r4, t1.2        | sbox r16, r4, t2.1         | sbox r17, r4, t3.0
    add r4, r7, r11           | add-xor r7, r7, r11, r16  | xor r11, r4, r12           | nop
    xor-add r4, r4, r16, r17  | add-xor r7, r7, r17, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r12, r4, r5, t2.1 | xor-sbox r16, r4, r5, t3.0
    add-xor r4, r4, r5, r12   | xor r5, r7, r14           | nop                        | nop
    add-xor r4, r4, r16, r11  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r11, r4, t1.2        | sbox r12, r4, t2.1         | sbox r14, r4, t3.0
    add r4, r7, r11           | add-xor r7, r7, r11, r12  | xor r11, r4, r15           | nop
    xor-add r4, r4, r12, r14  | add-xor r7, r7, r14, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r12, r4, r5, t2.1 | xor-sbox r14, r4, r5, t3.0
    add-xor r4, r4, r5, r12   | xor r5, r7, r10           | nop                        | nop
    add-xor r4, r4, r14, r11  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r10, r4, t1.2        | sbox r11, r4, t2.1         | sbox r12, r4, t3.0
    add r4, r7, r10           | add-xor r7, r7, r10, r11  | xor r10, r4, r13           | nop
    xor-add r4, r4, r11, r12  | add-xor r7, r7, r12, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r11, r4, r5, t2.1 | xor-sbox r12, r4, r5, t3.0
    add-xor r4, r4, r5, r11   | xor r5, r7, r8            | nop                        | nop
    add-xor r4, r4, r12, r10  | nop                       | nop                        | nop
    sbox r7, r4, t0.3         | sbox r8, r4, t1.2         | sbox r10, r4, t2.1         | sbox r11, r4, t3.0
    add r4, r7, r8            | add-xor r7, r7, r8, r10   | xor r8, r4, r9             | nop
    xor-add r4, r4, r10, r11  | add-xor r7, r7, r11, r5   | nop                        | nop
    xor-sbox r4, r4, r5, t0.3 | xor-sbox r5, r4, r5, t1.2 | xor-sbox r9, r4, r5, t2.1  | xor-sbox r10, r4, r5, t3.0
    add-xor r4, r4, r5, r9    | xor r5, r7, r6            | nop                        | nop
    add-xor r4, r4, r10, r8   | rol-and r5, r5, 8, r2     | ror-and r6, r5, 8, r1      | nop
    xor r4, r5, r6            | rol-and r5, r4, 8, r2     | ror-and r6, r4, 8, r1      | nop
    xor r4, r5, r6            | st r4, message-8(r3)      | nop                        | nop
    st r4, message-4(r3)      | bne r3, r0, loop_1        | nop                        | nop
