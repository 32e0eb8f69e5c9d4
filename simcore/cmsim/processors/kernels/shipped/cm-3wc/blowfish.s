; blowfish on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -64                 | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff
    ld r4, iv                  | ld r5, iv+4                | xor r6, 0, 0
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, round_keys
    xor r4, r7, r4             | xor r5, r8, r5             | xor r7, r1, 0
    rol-and r4, r4, 8, r3      | ror-and r8, r4, 8, r2      | rol-and r10, r5, 8, r3
    ror-and r4, r5, 8, r2      | xor-xor r5, r4, r8, r9     | nop
    xor r4, r10, r4            | nop                        | nop
rounds_7:
    .rounds 2 bound 6
    sbox r8, r5, t0.3          | sbox r9, r5, t1.2          | sbox r10, r5, t2.1
    add r7, r7, 8              | sbox r8, r5, t3.0          | add-xor r9, r8, r9, r10
    ld r4, round_keys+60(r7)   | ld r8, round_keys+64(r7)   | add-xor r9, r9, r8, r4
    xor-sbox r10, r4, r9, t0.3 | xor-sbox r11, r4, r9, t1.2 | xor-sbox r12, r4, r9, t2.1
    xor-sbox r5, r4, r9, t3.0  | add-xor r8, r10, r11, r12  | xor r10, r5, r8
    xor r4, r4, r9             | add-xor r5, r8, r5, r10    | bne r7, 0, rounds_7
    add r6, r6, 8              | ld r7, round_keys+68       | rol-and r8, r5, 8, r3
    xor r4, r4, r7             | ror-and r5, r5, 8, r2      | nop
    rol-and r4, r4, 8, r3      | ror-and r7, r4, 8, r2      | xor r5, r8, r5
    xor r4, r4, r7             | st r5, message-4(r6)       | nop
    st r4, message-8(r6)       | bne r6, r0, loop_2         | nop
    st r4, iv                  | st r5, iv+4                | nop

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
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff     | ld r3, iv
    ld r4, iv+4                | xor r5, 0, 0               | nop
loop_2:
    ld r6, message(r5)         | ld r7, message+4(r5)       | ld r8, round_keys
    xor r3, r6, r3             | xor r4, r7, r4             | ld r6, round_keys+4
    rol-and r3, r3, 8, r2      | ror-and r7, r3, 8, r1      | rol-and r9, r4, 8, r2
    xor-xor r3, r3, r7, r8     | ror-and r4, r4, 8, r1      | ld r7, round_keys+8
    sbox r8, r3, t0.3          | sbox r10, r3, t1.2         | sbox r11, r3, t2.1
    xor r4, r9, r4             | sbox r8, r3, t3.0          | add-xor r9, r8, r10, r11
    add-xor r3, r9, r8, r4     | xor r4, r3, r7             | ld r7, round_keys+12
    xor-sbox r8, r6, r3, t0.3  | xor-sbox r9, r6, r3, t1.2  | xor-sbox r10, r6, r3, t2.1
    xor-sbox r3, r6, r3, t3.0  | add-xor r6, r8, r9, r10    | xor r8, r6, r3
    add-xor r3, r6, r3, r4     | ld r4, round_keys+16       | ld r6, round_keys+20
    sbox r9, r3, t0.3          | sbox r10, r3, t1.2         | sbox r11, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r9, r10, r11   | xor r9, r3, r4
    add-xor r3, r4, r3, r8     | ld r4, round_keys+24       | ld r8, round_keys+28
    xor-sbox r10, r7, r3, t0.3 | xor-sbox r11, r7, r3, t1.2 | xor-sbox r12, r7, r3, t2.1
    xor-sbox r3, r7, r3, t3.0  | add-xor r7, r10, r11, r12  | xor r10, r7, r3
    add-xor r3, r7, r3, r9     | ld r7, round_keys+32       | ld r9, round_keys+36
    sbox r11, r3, t0.3         | sbox r12, r3, t1.2         | sbox r13, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r11, r12, r13  | xor r11, r3, r4
    add-xor r3, r4, r3, r10    | ld r4, round_keys+40       | ld r10, round_keys+44
    xor-sbox r12, r6, r3, t0.3 | xor-sbox r13, r6, r3, t1.2 | xor-sbox r14, r6, r3, t2.1
    xor-sbox r3, r6, r3, t3.0  | add-xor r6, r12, r13, r14  | xor r12, r6, r3
    add-xor r3, r6, r3, r11    | ld r6, round_keys+48       | ld r11, round_keys+52
    sbox r13, r3, t0.3         | sbox r14, r3, t1.2         | sbox r15, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r7, r13, r14, r15  | xor r13, r3, r7
    add-xor r3, r7, r3, r12    | ld r7, round_keys+56       | ld r12, round_keys+60
    xor-sbox r14, r8, r3, t0.3 | xor-sbox r15, r8, r3, t1.2 | xor-sbox r16, r8, r3, t2.1
    xor-sbox r3, r8, r3, t3.0  | add-xor r8, r14, r15, r16  | xor r14, r8, r3
    add-xor r3, r8, r3, r13    | ld r8, round_keys+64       | ld r13, round_keys+68
    sbox r15, r3, t0.3         | sbox r16, r3, t1.2         | sbox r17, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r15, r16, r17  | xor r15, r3, r4
    add-xor r3, r4, r3, r14    | add r5, r5, 8              | nop
    xor-sbox r4, r9, r3, t0.3  | xor-sbox r14, r9, r3, t1.2 | xor-sbox r16, r9, r3, t2.1
    xor-sbox r3, r9, r3, t3.0  | add-xor r4, r4, r14, r16   | xor r9, r9, r3
    add-xor r3, r4, r3, r15    | nop                        | nop
    sbox r4, r3, t0.3          | sbox r14, r3, t1.2         | sbox r15, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r4, r14, r15   | xor r6, r3, r6
    add-xor r3, r4, r3, r9     | nop                        | nop
    xor-sbox r4, r10, r3, t0.3 | xor-sbox r9, r10, r3, t1.2 | xor-sbox r14, r10, r3, t2.1
    xor-sbox r3, r10, r3, t3.0 | add-xor r4, r4, r9, r14    | xor r9, r10, r3
    add-xor r3, r4, r3, r6     | nop                        | nop
    sbox r4, r3, t0.3          | sbox r6, r3, t1.2          | sbox r10, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r4, r6, r10    | xor r6, r3, r7
    add-xor r3, r4, r3, r9     | nop                        | nop
    xor-sbox r4, r11, r3, t0.3 | xor-sbox r7, r11, r3, t1.2 | xor-sbox r9, r11, r3, t2.1
    xor-sbox r3, r11, r3, t3.0 | add-xor r4, r4, r7, r9     | xor r7, r11, r3
    add-xor r3, r4, r3, r6     | nop                        | nop
    sbox r4, r3, t0.3          | sbox r6, r3, t1.2          | sbox r9, r3, t2.1
    sbox r3, r3, t3.0          | add-xor r4, r4, r6, r9     | xor r6, r3, r8
    add-xor r3, r4, r3, r7     | nop                        | nop
    xor-sbox r4, r12, r3, t0.3 | xor-sbox r7, r12, r3, t1.2 | xor-sbox r8, r12, r3, t2.1
    xor-sbox r3, r12, r3, t3.0 | add-xor r4, r4, r7, r8     | xor-xor r7, r12, r3, r13
    add-xor r3, r4, r3, r6     | rol-and r4, r7, 8, r2      | ror-and r6, r7, 8, r1
    rol-and r4, r3, 8, r2      | ror-and r6, r3, 8, r1      | xor r3, r4, r6
    xor r4, r4, r6             | st r3, message-8(r5)       | nop
    st r4, message-4(r5)       | bne r5, r0, loop_2         | nop
    st r3, iv                  | st r4, iv+4                | nop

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
    li r1, -64                  | ld r2, constant_ff00ff00    | ld r3, constant_ff00ff
    ld r4, iv                   | ld r5, iv+4                 | xor r6, 0, 0
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, round_keys
    rol-and r10, r7, 8, r3      | ror-and r11, r7, 8, r2      | rol-and r12, r8, 8, r3
    ror-and r9, r8, 8, r2       | xor-xor r10, r10, r11, r9   | xor r11, r1, 0
    xor r9, r12, r9             | nop                         | nop
rounds_6:
    .rounds 2 bound 6
    sbox r12, r10, t0.3         | sbox r13, r10, t1.2         | sbox r14, r10, t2.1
    add r11, r11, 8             | sbox r12, r10, t3.0         | add-xor r13, r12, r13, r14
    ld r9, round_keys+60(r11)   | ld r12, round_keys+64(r11)  | add-xor r13, r13, r12, r9
    xor-sbox r14, r9, r13, t0.3 | xor-sbox r15, r9, r13, t1.2 | xor-sbox r16, r9, r13, t2.1
    xor-sbox r10, r9, r13, t3.0 | add-xor r12, r14, r15, r16  | xor r14, r10, r12
    xor r9, r9, r13             | add-xor r10, r12, r10, r14  | bne r11, 0, rounds_6
    add r6, r6, 8               | ld r11, round_keys+68       | rol-and r12, r10, 8, r3
    xor r9, r9, r11             | ror-and r10, r10, 8, r2     | nop
    rol-and r5, r9, 8, r3       | ror-and r9, r9, 8, r2       | xor-xor r10, r12, r10, r5
    xor-xor r5, r5, r9, r4      | st r10, message-4(r6)       | xor r4, r7, 0
    st r5, message-8(r6)        | xor r5, r8, 0               | bne r6, r0, loop_2
    st r4, iv                   | st r5, iv+4                 | nop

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
    ld r1, constant_ff00ff00    | ld r2, constant_ff00ff      | ld r3, iv
    ld r4, iv+4                 | xor r5, 0, 0                | nop
loop_2:
    ld r6, message(r5)          | ld r7, round_keys           | ld r8, message+4(r5)
    rol-and r9, r6, 8, r2       | ror-and r10, r6, 8, r1      | rol-and r11, r8, 8, r2
    xor-xor r7, r9, r10, r7     | ror-and r9, r8, 8, r1       | ld r10, round_keys+4
    sbox r12, r7, t0.3          | sbox r13, r7, t1.2          | sbox r14, r7, t2.1
    xor r9, r11, r9             | sbox r11, r7, t3.0          | add-xor r12, r12, r13, r14
    add-xor r9, r12, r11, r9    | ld r11, round_keys+8        | ld r12, round_keys+12
    xor-sbox r13, r10, r9, t0.3 | xor-sbox r14, r10, r9, t1.2 | xor-sbox r15, r10, r9, t2.1
    xor-sbox r7, r10, r9, t3.0  | add-xor r11, r13, r14, r15  | xor r13, r7, r11
    add-xor r7, r11, r7, r13    | xor r9, r10, r9             | ld r10, round_keys+16
    sbox r11, r7, t0.3          | sbox r13, r7, t1.2          | sbox r14, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r10, r11, r13, r14  | xor r11, r7, r10
    add-xor r7, r10, r7, r9     | ld r9, round_keys+20        | ld r10, round_keys+24
    xor-sbox r13, r12, r7, t0.3 | xor-sbox r14, r12, r7, t1.2 | xor-sbox r15, r12, r7, t2.1
    xor-sbox r7, r12, r7, t3.0  | add-xor r12, r13, r14, r15  | xor r13, r12, r7
    add-xor r7, r12, r7, r11    | ld r11, round_keys+28       | ld r12, round_keys+32
    sbox r14, r7, t0.3          | sbox r15, r7, t1.2          | sbox r16, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r10, r14, r15, r16  | xor r14, r7, r10
    add-xor r7, r10, r7, r13    | ld r10, round_keys+36       | ld r13, round_keys+40
    xor-sbox r15, r9, r7, t0.3  | xor-sbox r16, r9, r7, t1.2  | xor-sbox r17, r9, r7, t2.1
    xor-sbox r7, r9, r7, t3.0   | add-xor r9, r15, r16, r17   | xor r15, r9, r7
    add-xor r7, r9, r7, r14     | ld r9, round_keys+44        | ld r14, round_keys+48
    sbox r16, r7, t0.3          | sbox r17, r7, t1.2          | sbox r18, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r12, r16, r17, r18  | xor r16, r7, r12
    add-xor r7, r12, r7, r15    | ld r12, round_keys+52       | ld r15, round_keys+56
    xor-sbox r17, r11, r7, t0.3 | xor-sbox r18, r11, r7, t1.2 | xor-sbox r19, r11, r7, t2.1
    xor-sbox r7, r11, r7, t3.0  | add-xor r11, r17, r18, r19  | xor r17, r11, r7
    add-xor r7, r11, r7, r16    | ld r11, round_keys+60       | ld r16, round_keys+64
    sbox r18, r7, t0.3          | sbox r19, r7, t1.2          | sbox r20, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r13, r18, r19, r20  | xor r18, r7, r13
    add-xor r7, r13, r7, r17    | ld r13, round_keys+68       | add r5, r5, 8
    xor-sbox r17, r10, r7, t0.3 | xor-sbox r19, r10, r7, t1.2 | xor-sbox r20, r10, r7, t2.1
    xor-sbox r7, r10, r7, t3.0  | add-xor r10, r17, r19, r20  | xor r17, r10, r7
    add-xor r7, r10, r7, r18    | nop                         | nop
    sbox r10, r7, t0.3          | sbox r18, r7, t1.2          | sbox r19, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r10, r10, r18, r19  | xor r14, r7, r14
    add-xor r7, r10, r7, r17    | nop                         | nop
    xor-sbox r10, r9, r7, t0.3  | xor-sbox r17, r9, r7, t1.2  | xor-sbox r18, r9, r7, t2.1
    xor-sbox r7, r9, r7, t3.0   | add-xor r9, r10, r17, r18   | xor r10, r9, r7
    add-xor r7, r9, r7, r14     | nop                         | nop
    sbox r9, r7, t0.3           | sbox r14, r7, t1.2          | sbox r17, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r9, r9, r14, r17    | xor r14, r7, r15
    add-xor r7, r9, r7, r10     | nop                         | nop
    xor-sbox r9, r12, r7, t0.3  | xor-sbox r10, r12, r7, t1.2 | xor-sbox r15, r12, r7, t2.1
    xor-sbox r7, r12, r7, t3.0  | add-xor r9, r9, r10, r15    | xor r10, r12, r7
    add-xor r7, r9, r7, r14     | nop                         | nop
    sbox r9, r7, t0.3           | sbox r12, r7, t1.2          | sbox r14, r7, t2.1
    sbox r7, r7, t3.0           | add-xor r9, r9, r12, r14    | xor r12, r7, r16
    add-xor r7, r9, r7, r10     | nop                         | nop
    xor-sbox r9, r11, r7, t0.3  | xor-sbox r10, r11, r7, t1.2 | xor-sbox r14, r11, r7, t2.1
    xor-sbox r7, r11, r7, t3.0  | add-xor r9, r9, r10, r14    | xor-xor r10, r11, r7, r13
    add-xor r7, r9, r7, r12     | rol-and r9, r10, 8, r2      | ror-and r10, r10, 8, r1
    rol-and r3, r7, 8, r2       | ror-and r7, r7, 8, r1       | xor-xor r9, r9, r10, r3
    xor-xor r4, r3, r7, r4      | st r9, message-8(r5)        | xor r3, r6, 0
    st r4, message-4(r5)        | xor r4, r8, 0               | bne r5, r0, loop_2
    st r3, iv                   | st r4, iv+4                 | nop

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
    li r1, -64                 | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff
    xor r4, 0, 0               | nop                        | nop
loop_2:
    ld r5, message(r4)         | ld r6, message+4(r4)       | ld r7, round_keys
    rol-and r5, r5, 8, r3      | ror-and r8, r5, 8, r2      | rol-and r9, r6, 8, r3
    ror-and r5, r6, 8, r2      | xor-xor r6, r5, r8, r7     | xor r7, r1, 0
    xor r5, r9, r5             | nop                        | nop
rounds_6:
    .rounds 2 bound 6
    sbox r8, r6, t0.3          | sbox r9, r6, t1.2          | sbox r10, r6, t2.1
    add r7, r7, 8              | sbox r8, r6, t3.0          | add-xor r9, r8, r9, r10
    ld r5, round_keys+60(r7)   | ld r8, round_keys+64(r7)   | add-xor r9, r9, r8, r5
    xor-sbox r10, r5, r9, t0.3 | xor-sbox r11, r5, r9, t1.2 | xor-sbox r12, r5, r9, t2.1
    xor-sbox r6, r5, r9, t3.0  | add-xor r8, r10, r11, r12  | xor r10, r6, r8
    xor r5, r5, r9             | add-xor r6, r8, r6, r10    | bne r7, 0, rounds_6
    add r4, r4, 8              | ld r7, round_keys+68       | rol-and r8, r6, 8, r3
    xor r5, r5, r7             | ror-and r6, r6, 8, r2      | nop
    rol-and r5, r5, 8, r3      | ror-and r6, r5, 8, r2      | xor r7, r8, r6
    xor r5, r5, r6             | st r7, message-4(r4)       | nop
    st r5, message-8(r4)       | bne r4, r0, loop_2         | nop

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
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff     | xor r3, 0, 0
loop_1:
    ld r4, message(r3)         | ld r5, round_keys          | ld r6, message+4(r3)
    rol-and r4, r4, 8, r2      | ror-and r7, r4, 8, r1      | rol-and r8, r6, 8, r2
    xor-xor r4, r4, r7, r5     | ror-and r5, r6, 8, r1      | ld r6, round_keys+4
    sbox r7, r4, t0.3          | sbox r9, r4, t1.2          | sbox r10, r4, t2.1
    xor r5, r8, r5             | sbox r7, r4, t3.0          | add-xor r8, r7, r9, r10
    add-xor r5, r8, r7, r5     | ld r7, round_keys+8        | ld r8, round_keys+12
    xor-sbox r9, r6, r5, t0.3  | xor-sbox r10, r6, r5, t1.2 | xor-sbox r11, r6, r5, t2.1
    xor-sbox r4, r6, r5, t3.0  | add-xor r7, r9, r10, r11   | xor r9, r4, r7
    add-xor r4, r7, r4, r9     | xor r5, r6, r5             | ld r6, round_keys+16
    sbox r7, r4, t0.3          | sbox r9, r4, t1.2          | sbox r10, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r7, r9, r10    | xor r7, r4, r6
    add-xor r4, r6, r4, r5     | ld r5, round_keys+20       | ld r6, round_keys+24
    xor-sbox r9, r8, r4, t0.3  | xor-sbox r10, r8, r4, t1.2 | xor-sbox r11, r8, r4, t2.1
    xor-sbox r4, r8, r4, t3.0  | add-xor r8, r9, r10, r11   | xor r9, r8, r4
    add-xor r4, r8, r4, r7     | ld r7, round_keys+28       | ld r8, round_keys+32
    sbox r10, r4, t0.3         | sbox r11, r4, t1.2         | sbox r12, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r10, r11, r12  | xor r10, r4, r6
    add-xor r4, r6, r4, r9     | ld r6, round_keys+36       | ld r9, round_keys+40
    xor-sbox r11, r5, r4, t0.3 | xor-sbox r12, r5, r4, t1.2 | xor-sbox r13, r5, r4, t2.1
    xor-sbox r4, r5, r4, t3.0  | add-xor r5, r11, r12, r13  | xor r11, r5, r4
    add-xor r4, r5, r4, r10    | ld r5, round_keys+44       | ld r10, round_keys+48
    sbox r12, r4, t0.3         | sbox r13, r4, t1.2         | sbox r14, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r8, r12, r13, r14  | xor r12, r4, r8
    add-xor r4, r8, r4, r11    | ld r8, round_keys+52       | ld r11, round_keys+56
    xor-sbox r13, r7, r4, t0.3 | xor-sbox r14, r7, r4, t1.2 | xor-sbox r15, r7, r4, t2.1
    xor-sbox r4, r7, r4, t3.0  | add-xor r7, r13, r14, r15  | xor r13, r7, r4
    add-xor r4, r7, r4, r12    | ld r7, round_keys+60       | ld r12, round_keys+64
    sbox r14, r4, t0.3         | sbox r15, r4, t1.2         | sbox r16, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r9, r14, r15, r16  | xor r14, r4, r9
    add-xor r4, r9, r4, r13    | ld r9, round_keys+68       | add r3, r3, 8
    xor-sbox r13, r6, r4, t0.3 | xor-sbox r15, r6, r4, t1.2 | xor-sbox r16, r6, r4, t2.1
    xor-sbox r4, r6, r4, t3.0  | add-xor r6, r13, r15, r16  | xor r13, r6, r4
    add-xor r4, r6, r4, r14    | nop                        | nop
    sbox r6, r4, t0.3          | sbox r14, r4, t1.2         | sbox r15, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r6, r14, r15   | xor r10, r4, r10
    add-xor r4, r6, r4, r13    | nop                        | nop
    xor-sbox r6, r5, r4, t0.3  | xor-sbox r13, r5, r4, t1.2 | xor-sbox r14, r5, r4, t2.1
    xor-sbox r4, r5, r4, t3.0  | add-xor r5, r6, r13, r14   | xor r6, r5, r4
    add-xor r4, r5, r4, r10    | nop                        | nop
    sbox r5, r4, t0.3          | sbox r10, r4, t1.2         | sbox r13, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r5, r5, r10, r13   | xor r10, r4, r11
    add-xor r4, r5, r4, r6     | nop                        | nop
    xor-sbox r5, r8, r4, t0.3  | xor-sbox r6, r8, r4, t1.2  | xor-sbox r11, r8, r4, t2.1
    xor-sbox r4, r8, r4, t3.0  | add-xor r5, r5, r6, r11    | xor r6, r8, r4
    add-xor r4, r5, r4, r10    | nop                        | nop
    sbox r5, r4, t0.3          | sbox r8, r4, t1.2          | sbox r10, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r5, r5, r8, r10    | xor r8, r4, r12
    add-xor r4, r5, r4, r6     | nop                        | nop
    xor-sbox r5, r7, r4, t0.3  | xor-sbox r6, r7, r4, t1.2  | xor-sbox r10, r7, r4, t2.1
    xor-sbox r4, r7, r4, t3.0  | add-xor r5, r5, r6, r10    | xor-xor r6, r7, r4, r9
    add-xor r4, r5, r4, r8     | rol-and r5, r6, 8, r2      | ror-and r6, r6, 8, r1
    rol-and r4, r4, 8, r2      | ror-and r5, r4, 8, r1      | xor r6, r5, r6
    xor r4, r4, r5             | st r6, message-8(r3)       | nop
    st r4, message-4(r3)       | bne r3, r0, loop_1         | nop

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
    li r1, -64                 | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff
    xor r4, 0, 0               | nop                        | nop
loop_2:
    ld r5, message(r4)         | ld r6, message+4(r4)       | ld r7, round_keys
    rol-and r5, r5, 8, r3      | ror-and r8, r5, 8, r2      | rol-and r9, r6, 8, r3
    ror-and r5, r6, 8, r2      | xor-xor r6, r5, r8, r7     | xor r7, r1, 0
    xor r5, r9, r5             | nop                        | nop
rounds_6:
    .rounds 2 bound 6
    sbox r8, r6, t0.3          | sbox r9, r6, t1.2          | sbox r10, r6, t2.1
    add r7, r7, 8              | sbox r8, r6, t3.0          | add-xor r9, r8, r9, r10
    ld r5, round_keys+60(r7)   | ld r8, round_keys+64(r7)   | add-xor r9, r9, r8, r5
    xor-sbox r10, r5, r9, t0.3 | xor-sbox r11, r5, r9, t1.2 | xor-sbox r12, r5, r9, t2.1
    xor-sbox r6, r5, r9, t3.0  | add-xor r8, r10, r11, r12  | xor r10, r6, r8
    xor r5, r5, r9             | add-xor r6, r8, r6, r10    | bne r7, 0, rounds_6
    add r4, r4, 8              | ld r7, round_keys+68       | rol-and r8, r6, 8, r3
    xor r5, r5, r7             | ror-and r6, r6, 8, r2      | nop
    rol-and r5, r5, 8, r3      | ror-and r6, r5, 8, r2      | xor r7, r8, r6
    xor r5, r5, r6             | st r7, message-4(r4)       | nop
    st r5, message-8(r4)       | bne r4, r0, loop_2         | nop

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
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff     | xor r3, 0, 0
loop_1:
    ld r4, message(r3)         | ld r5, round_keys          | ld r6, message+4(r3)
    rol-and r4, r4, 8, r2      | ror-and r7, r4, 8, r1      | rol-and r8, r6, 8, r2
    xor-xor r4, r4, r7, r5     | ror-and r5, r6, 8, r1      | ld r6, round_keys+4
    sbox r7, r4, t0.3          | sbox r9, r4, t1.2          | sbox r10, r4, t2.1
    xor r5, r8, r5             | sbox r7, r4, t3.0          | add-xor r8, r7, r9, r10
    add-xor r5, r8, r7, r5     | ld r7, round_keys+8        | ld r8, round_keys+12
    xor-sbox r9, r6, r5, t0.3  | xor-sbox r10, r6, r5, t1.2 | xor-sbox r11, r6, r5, t2.1
    xor-sbox r4, r6, r5, t3.0  | add-xor r7, r9, r10, r11   | xor r9, r4, r7
    add-xor r4, r7, r4, r9     | xor r5, r6, r5             | ld r6, round_keys+16
    sbox r7, r4, t0.3          | sbox r9, r4, t1.2          | sbox r10, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r7, r9, r10    | xor r7, r4, r6
    add-xor r4, r6, r4, r5     | ld r5, round_keys+20       | ld r6, round_keys+24
    xor-sbox r9, r8, r4, t0.3  | xor-sbox r10, r8, r4, t1.2 | xor-sbox r11, r8, r4, t2.1
    xor-sbox r4, r8, r4, t3.0  | add-xor r8, r9, r10, r11   | xor r9, r8, r4
    add-xor r4, r8, r4, r7     | ld r7, round_keys+28       | ld r8, round_keys+32
    sbox r10, r4, t0.3         | sbox r11, r4, t1.2         | sbox r12, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r10, r11, r12  | xor r10, r4, r6
    add-xor r4, r6, r4, r9     | ld r6, round_keys+36       | ld r9, round_keys+40
    xor-sbox r11, r5, r4, t0.3 | xor-sbox r12, r5, r4, t1.2 | xor-sbox r13, r5, r4, t2.1
    xor-sbox r4, r5, r4, t3.0  | add-xor r5, r11, r12, r13  | xor r11, r5, r4
    add-xor r4, r5, r4, r10    | ld r5, round_keys+44       | ld r10, round_keys+48
    sbox r12, r4, t0.3         | sbox r13, r4, t1.2         | sbox r14, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r8, r12, r13, r14  | xor r12, r4, r8
    add-xor r4, r8, r4, r11    | ld r8, round_keys+52       | ld r11, round_keys+56
    xor-sbox r13, r7, r4, t0.3 | xor-sbox r14, r7, r4, t1.2 | xor-sbox r15, r7, r4, t2.1
    xor-sbox r4, r7, r4, t3.0  | add-xor r7, r13, r14, r15  | xor r13, r7, r4
    add-xor r4, r7, r4, r12    | ld r7, round_keys+60       | ld r12, round_keys+64
    sbox r14, r4, t0.3         | sbox r15, r4, t1.2         | sbox r16, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r9, r14, r15, r16  | xor r14, r4, r9
    add-xor r4, r9, r4, r13    | ld r9, round_keys+68       | add r3, r3, 8
    xor-sbox r13, r6, r4, t0.3 | xor-sbox r15, r6, r4, t1.2 | xor-sbox r16, r6, r4, t2.1
    xor-sbox r4, r6, r4, t3.0  | add-xor r6, r13, r15, r16  | xor r13, r6, r4
    add-xor r4, r6, r4, r14    | nop                        | nop
    sbox r6, r4, t0.3          | sbox r14, r4, t1.2         | sbox r15, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r6, r6, r14, r15   | xor r10, r4, r10
    add-xor r4, r6, r4, r13    | nop                        | nop
    xor-sbox r6, r5, r4, t0.3  | xor-sbox r13, r5, r4, t1.2 | xor-sbox r14, r5, r4, t2.1
    xor-sbox r4, r5, r4, t3.0  | add-xor r5, r6, r13, r14   | xor r6, r5, r4
    add-xor r4, r5, r4, r10    | nop                        | nop
    sbox r5, r4, t0.3          | sbox r10, r4, t1.2         | sbox r13, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r5, r5, r10, r13   | xor r10, r4, r11
    add-xor r4, r5, r4, r6     | nop                        | nop
    xor-sbox r5, r8, r4, t0.3  | xor-sbox r6, r8, r4, t1.2  | xor-sbox r11, r8, r4, t2.1
    xor-sbox r4, r8, r4, t3.0  | add-xor r5, r5, r6, r11    | xor r6, r8, r4
    add-xor r4, r5, r4, r10    | nop                        | nop
    sbox r5, r4, t0.3          | sbox r8, r4, t1.2          | sbox r10, r4, t2.1
    sbox r4, r4, t3.0          | add-xor r5, r5, r8, r10    | xor r8, r4, r12
    add-xor r4, r5, r4, r6     | nop                        | nop
    xor-sbox r5, r7, r4, t0.3  | xor-sbox r6, r7, r4, t1.2  | xor-sbox r10, r7, r4, t2.1
    xor-sbox r4, r7, r4, t3.0  | add-xor r5, r5, r6, r10    | xor-xor r6, r7, r4, r9
    add-xor r4, r5, r4, r8     | rol-and r5, r6, 8, r2      | ror-and r6, r6, 8, r1
    rol-and r4, r4, 8, r2      | ror-and r5, r4, 8, r1      | xor r6, r5, r6
    xor r4, r4, r5             | st r6, message-8(r3)       | nop
    st r4, message-4(r3)       | bne r3, r0, loop_1         | nop
