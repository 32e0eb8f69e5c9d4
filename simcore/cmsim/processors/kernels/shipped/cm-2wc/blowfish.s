; blowfish on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -64                 | ld r2, constant_ff00ff00
    ld r3, constant_ff00ff     | ld r4, iv
    ld r5, iv+4                | xor r6, 0, 0
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)
    xor r4, r7, r4             | xor r5, r8, r5
    rol-and r4, r4, 8, r3      | ror-and r7, r4, 8, r2
    rol-and r5, r5, 8, r3      | ror-and r8, r5, 8, r2
    xor r5, r5, r8             | ld r8, round_keys
    xor-xor r4, r4, r7, r8     | xor r7, r1, 0
rounds_9:
    .rounds 4 bound 16
    sbox r8, r4, t0.3          | sbox r9, r4, t1.2
    ld r8, round_keys+68(r7)   | add r9, r8, r9
    sbox r9, r4, t3.0          | sbox-xor r10, r4, r9, t2.1
    add-xor r8, r10, r9, r8    | ld r9, round_keys+76(r7)
    xor-sbox r10, r5, r8, t0.3 | xor-sbox r11, r5, r8, t3.0
    xor-sbox r12, r5, r8, t1.2 | xor-sbox r13, r5, r8, t2.1
    add-xor r5, r10, r12, r13  | xor-xor r8, r5, r8, r9
    ld r4, round_keys+72(r7)   | add-xor r9, r5, r11, r4
    add r7, r7, 16             | xor-sbox r5, r4, r9, t2.1
    xor-sbox r10, r4, r9, t0.3 | xor-sbox r11, r4, r9, t1.2
    xor-sbox r5, r4, r9, t3.0  | add-xor r10, r10, r11, r5
    ld r8, round_keys+64(r7)   | add-xor r5, r10, r5, r8
    sbox r10, r5, t0.3         | sbox r11, r5, t1.2
    sbox r4, r5, t2.1          | xor-xor r8, r4, r9, r8
    sbox r4, r5, t3.0          | add-xor r9, r10, r11, r4
    add-xor r4, r9, r4, r8     | bne r7, 0, rounds_9
    add r6, r6, 8              | ld r7, round_keys+68
    xor r5, r5, r7             | rol-and r7, r4, 8, r3
    rol-and r5, r5, 8, r3      | ror-and r8, r5, 8, r2
    xor r4, r5, r8             | ror-and r5, r4, 8, r2
    xor r5, r7, r5             | st r4, message-8(r6)
    st r5, message-4(r6)       | bne r6, r0, loop_3
    st r4, iv                  | st r5, iv+4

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
    ld r1, constant_ff00ff00    | ld r2, constant_ff00ff
    ld r3, iv                   | ld r4, iv+4
    xor r5, 0, 0                | nop
loop_3:
    ld r6, message(r5)          | ld r7, round_keys
    xor r3, r6, r3              | ld r6, message+4(r5)
    rol-and r3, r3, 8, r2       | ror-and r8, r3, 8, r1
    xor-xor r3, r3, r8, r7      | xor r4, r6, r4
    sbox r6, r3, t0.3           | sbox r7, r3, t1.2
    add r6, r6, r7              | rol-and r7, r4, 8, r2
    ror-and r4, r4, 8, r1       | ld r8, round_keys+4
    sbox r6, r3, t3.0           | sbox-xor r9, r3, r6, t2.1
    xor r4, r7, r4              | add-xor r6, r9, r6, r8
    xor-sbox r7, r4, r6, t0.3   | xor-sbox r8, r4, r6, t1.2
    xor-sbox r9, r4, r6, t2.1   | xor-sbox r10, r4, r6, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+8
    add-xor r3, r7, r10, r3     | ld r7, round_keys+12
    xor-sbox r9, r8, r3, t2.1   | xor-sbox r10, r8, r3, t0.3
    xor-sbox r4, r8, r3, t1.2   | xor-xor r6, r4, r6, r7
    xor-sbox r4, r8, r3, t3.0   | add-xor r7, r10, r4, r9
    add-xor r4, r7, r4, r6      | ld r6, round_keys+16
    sbox r7, r4, t0.3           | sbox r9, r4, t1.2
    sbox r3, r4, t2.1           | xor-xor r6, r8, r3, r6
    sbox r3, r4, t3.0           | add-xor r7, r7, r9, r3
    add-xor r3, r7, r3, r6      | ld r6, round_keys+20
    sbox r7, r3, t0.3           | sbox r8, r3, t1.2
    add r7, r7, r8              | sbox r8, r3, t3.0
    sbox-xor r7, r3, r7, t2.1   | ld r9, round_keys+24
    add-xor r6, r7, r8, r6      | ld r7, round_keys+28
    xor-sbox r8, r4, r6, t0.3   | xor-sbox r10, r4, r6, t1.2
    xor-sbox r11, r4, r6, t2.1  | xor-sbox r12, r4, r6, t3.0
    add-xor r4, r8, r10, r11    | xor-xor r6, r4, r6, r7
    add-xor r3, r4, r12, r3     | ld r4, round_keys+32
    xor-sbox r7, r9, r3, t2.1   | xor-sbox r8, r9, r3, t0.3
    xor-sbox r10, r9, r3, t1.2  | xor-sbox r11, r9, r3, t3.0
    add-xor r3, r8, r10, r7     | xor-xor r4, r9, r3, r4
    add-xor r3, r3, r11, r6     | ld r6, round_keys+36
    sbox r7, r3, t0.3           | sbox r8, r3, t1.2
    sbox r9, r3, t2.1           | sbox r10, r3, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+40
    add-xor r4, r7, r10, r4     | ld r7, round_keys+44
    sbox r9, r4, t0.3           | sbox r10, r4, t1.2
    add r9, r9, r10             | sbox r10, r4, t3.0
    sbox-xor r9, r4, r9, t2.1   | ld r11, round_keys+48
    add-xor r6, r9, r10, r6     | ld r9, round_keys+52
    xor-sbox r10, r3, r6, t0.3  | xor-sbox r12, r3, r6, t1.2
    xor-sbox r13, r3, r6, t2.1  | xor-sbox r14, r3, r6, t3.0
    add-xor r3, r10, r12, r13   | xor-xor r6, r3, r6, r7
    add-xor r3, r3, r14, r4     | ld r4, round_keys+56
    xor-sbox r7, r8, r3, t2.1   | xor-sbox r10, r8, r3, t0.3
    xor-sbox r12, r8, r3, t1.2  | xor-sbox r13, r8, r3, t3.0
    add-xor r3, r10, r12, r7    | xor-xor r7, r8, r3, r11
    add-xor r3, r3, r13, r6     | ld r6, round_keys+60
    sbox r8, r3, t0.3           | sbox r10, r3, t1.2
    sbox r11, r3, t2.1          | sbox r12, r3, t3.0
    add-xor r8, r8, r10, r11    | ld r10, round_keys+64
    add-xor r7, r8, r12, r7     | ld r8, round_keys+68
    sbox r11, r7, t0.3          | sbox r12, r7, t1.2
    add r11, r11, r12           | sbox r12, r7, t3.0
    sbox-xor r11, r7, r11, t2.1 | add r5, r5, 8
    add-xor r9, r11, r12, r9    | nop
    xor-sbox r11, r3, r9, t0.3  | xor-sbox r12, r3, r9, t1.2
    xor-sbox r13, r3, r9, t2.1  | xor-sbox r14, r3, r9, t3.0
    add-xor r3, r11, r12, r13   | xor-xor r6, r3, r9, r6
    add-xor r3, r3, r14, r7     | nop
    xor-sbox r7, r4, r3, t2.1   | xor-sbox r9, r4, r3, t0.3
    xor-sbox r11, r4, r3, t1.2  | xor-sbox r12, r4, r3, t3.0
    add-xor r3, r9, r11, r7     | xor-xor r4, r4, r3, r10
    add-xor r3, r3, r12, r6     | nop
    sbox r6, r3, t0.3           | sbox r7, r3, t1.2
    sbox r9, r3, t2.1           | sbox r10, r3, t3.0
    add-xor r3, r6, r7, r9      | xor r6, r3, r8
    add-xor r3, r3, r10, r4     | rol-and r4, r6, 8, r2
    ror-and r6, r6, 8, r1       | rol-and r7, r3, 8, r2
    ror-and r4, r3, 8, r1       | xor r3, r4, r6
    xor r4, r7, r4              | st r3, message-8(r5)
    st r4, message-4(r5)        | bne r5, r0, loop_3
    st r3, iv                   | st r4, iv+4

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
    li r1, -64                   | ld r2, constant_ff00ff00
    ld r3, constant_ff00ff       | ld r4, iv
    ld r5, iv+4                  | xor r6, 0, 0
loop_3:
    ld r7, message(r6)           | ld r8, message+4(r6)
    rol-and r9, r7, 8, r3        | ror-and r10, r7, 8, r2
    rol-and r11, r8, 8, r3       | ror-and r12, r8, 8, r2
    xor r11, r11, r12            | ld r12, round_keys
    xor-xor r9, r9, r10, r12     | xor r10, r1, 0
rounds_8:
    .rounds 4 bound 16
    sbox r12, r9, t0.3           | sbox r13, r9, t1.2
    ld r12, round_keys+68(r10)   | add r13, r12, r13
    sbox r13, r9, t3.0           | sbox-xor r14, r9, r13, t2.1
    add-xor r12, r14, r13, r12   | ld r13, round_keys+76(r10)
    xor-sbox r14, r11, r12, t0.3 | xor-sbox r15, r11, r12, t3.0
    xor-sbox r16, r11, r12, t1.2 | xor-sbox r17, r11, r12, t2.1
    add-xor r11, r14, r16, r17   | xor-xor r12, r11, r12, r13
    ld r9, round_keys+72(r10)    | add-xor r13, r11, r15, r9
    add r10, r10, 16             | xor-sbox r11, r9, r13, t2.1
    xor-sbox r14, r9, r13, t0.3  | xor-sbox r15, r9, r13, t1.2
    xor-sbox r11, r9, r13, t3.0  | add-xor r14, r14, r15, r11
    ld r12, round_keys+64(r10)   | add-xor r11, r14, r11, r12
    sbox r14, r11, t0.3          | sbox r15, r11, t1.2
    sbox r9, r11, t2.1           | xor-xor r12, r9, r13, r12
    sbox r9, r11, t3.0           | add-xor r13, r14, r15, r9
    add-xor r9, r13, r9, r12     | bne r10, 0, rounds_8
    add r6, r6, 8                | ld r10, round_keys+68
    xor r10, r11, r10            | rol-and r11, r9, 8, r3
    rol-and r10, r10, 8, r3      | ror-and r12, r10, 8, r2
    ror-and r4, r9, 8, r2        | xor-xor r9, r10, r12, r4
    xor-xor r4, r11, r4, r5      | st r9, message-8(r6)
    st r4, message-4(r6)         | xor r4, r7, 0
    xor r5, r8, 0                | bne r6, r0, loop_3
    st r4, iv                    | st r5, iv+4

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
    ld r1, constant_ff00ff00     | ld r2, constant_ff00ff
    ld r3, iv                    | ld r4, iv+4
    xor r5, 0, 0                 | nop
loop_3:
    ld r6, message(r5)           | ld r7, round_keys
    rol-and r8, r6, 8, r2        | ror-and r9, r6, 8, r1
    xor-xor r7, r8, r9, r7       | ld r8, message+4(r5)
    sbox r9, r7, t0.3            | sbox r10, r7, t1.2
    add r9, r9, r10              | rol-and r10, r8, 8, r2
    ror-and r11, r8, 8, r1       | ld r12, round_keys+4
    sbox r9, r7, t3.0            | sbox-xor r13, r7, r9, t2.1
    xor r9, r10, r11             | add-xor r10, r13, r9, r12
    xor-sbox r11, r9, r10, t0.3  | xor-sbox r12, r9, r10, t1.2
    xor-sbox r13, r9, r10, t2.1  | xor-sbox r14, r9, r10, t3.0
    add-xor r11, r11, r12, r13   | ld r12, round_keys+8
    add-xor r7, r11, r14, r7     | ld r11, round_keys+12
    xor-sbox r13, r12, r7, t2.1  | xor-sbox r14, r12, r7, t0.3
    xor-sbox r9, r12, r7, t1.2   | xor-xor r10, r9, r10, r11
    xor-sbox r9, r12, r7, t3.0   | add-xor r11, r14, r9, r13
    add-xor r9, r11, r9, r10     | ld r10, round_keys+16
    sbox r11, r9, t0.3           | sbox r13, r9, t1.2
    sbox r7, r9, t2.1            | xor-xor r10, r12, r7, r10
    sbox r7, r9, t3.0            | add-xor r11, r11, r13, r7
    add-xor r7, r11, r7, r10     | ld r10, round_keys+20
    sbox r11, r7, t0.3           | sbox r12, r7, t1.2
    add r11, r11, r12            | sbox r12, r7, t3.0
    sbox-xor r11, r7, r11, t2.1  | ld r13, round_keys+24
    add-xor r10, r11, r12, r10   | ld r11, round_keys+28
    xor-sbox r12, r9, r10, t0.3  | xor-sbox r14, r9, r10, t1.2
    xor-sbox r15, r9, r10, t2.1  | xor-sbox r16, r9, r10, t3.0
    add-xor r9, r12, r14, r15    | xor-xor r10, r9, r10, r11
    add-xor r7, r9, r16, r7      | ld r9, round_keys+32
    xor-sbox r11, r13, r7, t2.1  | xor-sbox r12, r13, r7, t0.3
    xor-sbox r14, r13, r7, t1.2  | xor-sbox r15, r13, r7, t3.0
    add-xor r7, r12, r14, r11    | xor-xor r9, r13, r7, r9
    add-xor r7, r7, r15, r10     | ld r10, round_keys+36
    sbox r11, r7, t0.3           | sbox r12, r7, t1.2
    sbox r13, r7, t2.1           | sbox r14, r7, t3.0
    add-xor r11, r11, r12, r13   | ld r12, round_keys+40
    add-xor r9, r11, r14, r9     | ld r11, round_keys+44
    sbox r13, r9, t0.3           | sbox r14, r9, t1.2
    add r13, r13, r14            | sbox r14, r9, t3.0
    sbox-xor r13, r9, r13, t2.1  | ld r15, round_keys+48
    add-xor r10, r13, r14, r10   | ld r13, round_keys+52
    xor-sbox r14, r7, r10, t0.3  | xor-sbox r16, r7, r10, t1.2
    xor-sbox r17, r7, r10, t2.1  | xor-sbox r18, r7, r10, t3.0
    add-xor r7, r14, r16, r17    | xor-xor r10, r7, r10, r11
    add-xor r7, r7, r18, r9      | ld r9, round_keys+56
    xor-sbox r11, r12, r7, t2.1  | xor-sbox r14, r12, r7, t0.3
    xor-sbox r16, r12, r7, t1.2  | xor-sbox r17, r12, r7, t3.0
    add-xor r7, r14, r16, r11    | xor-xor r11, r12, r7, r15
    add-xor r7, r7, r17, r10     | ld r10, round_keys+60
    sbox r12, r7, t0.3           | sbox r14, r7, t1.2
    sbox r15, r7, t2.1           | sbox r16, r7, t3.0
    add-xor r12, r12, r14, r15   | ld r14, round_keys+64
    add-xor r11, r12, r16, r11   | ld r12, round_keys+68
    sbox r15, r11, t0.3          | sbox r16, r11, t1.2
    add r15, r15, r16            | sbox r16, r11, t3.0
    sbox-xor r15, r11, r15, t2.1 | add r5, r5, 8
    add-xor r13, r15, r16, r13   | nop
    xor-sbox r15, r7, r13, t0.3  | xor-sbox r16, r7, r13, t1.2
    xor-sbox r17, r7, r13, t2.1  | xor-sbox r18, r7, r13, t3.0
    add-xor r7, r15, r16, r17    | xor-xor r10, r7, r13, r10
    add-xor r7, r7, r18, r11     | nop
    xor-sbox r11, r9, r7, t2.1   | xor-sbox r13, r9, r7, t0.3
    xor-sbox r15, r9, r7, t1.2   | xor-sbox r16, r9, r7, t3.0
    add-xor r7, r13, r15, r11    | xor-xor r9, r9, r7, r14
    add-xor r7, r7, r16, r10     | nop
    sbox r10, r7, t0.3           | sbox r11, r7, t1.2
    sbox r13, r7, t2.1           | sbox r14, r7, t3.0
    add-xor r7, r10, r11, r13    | xor r10, r7, r12
    add-xor r7, r7, r14, r9      | rol-and r9, r10, 8, r2
    ror-and r10, r10, 8, r1      | rol-and r11, r7, 8, r2
    ror-and r3, r7, 8, r1        | xor-xor r7, r9, r10, r3
    xor-xor r3, r11, r3, r4      | st r7, message-8(r5)
    st r3, message-4(r5)         | xor r3, r6, 0
    xor r4, r8, 0                | bne r5, r0, loop_3
    st r3, iv                    | st r4, iv+4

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
    li r1, -64                 | ld r2, constant_ff00ff00
    ld r3, constant_ff00ff     | xor r4, 0, 0
loop_2:
    ld r5, message(r4)         | ld r6, message+4(r4)
    rol-and r5, r5, 8, r3      | ror-and r7, r5, 8, r2
    rol-and r6, r6, 8, r3      | ror-and r8, r6, 8, r2
    xor r6, r6, r8             | ld r8, round_keys
    xor-xor r5, r5, r7, r8     | xor r7, r1, 0
rounds_7:
    .rounds 4 bound 16
    sbox r8, r5, t0.3          | sbox r9, r5, t1.2
    ld r8, round_keys+68(r7)   | add r9, r8, r9
    sbox r9, r5, t3.0          | sbox-xor r10, r5, r9, t2.1
    add-xor r8, r10, r9, r8    | ld r9, round_keys+76(r7)
    xor-sbox r10, r6, r8, t0.3 | xor-sbox r11, r6, r8, t3.0
    xor-sbox r12, r6, r8, t1.2 | xor-sbox r13, r6, r8, t2.1
    add-xor r6, r10, r12, r13  | xor-xor r8, r6, r8, r9
    ld r5, round_keys+72(r7)   | add-xor r9, r6, r11, r5
    add r7, r7, 16             | xor-sbox r6, r5, r9, t2.1
    xor-sbox r10, r5, r9, t0.3 | xor-sbox r11, r5, r9, t1.2
    xor-sbox r6, r5, r9, t3.0  | add-xor r10, r10, r11, r6
    ld r8, round_keys+64(r7)   | add-xor r6, r10, r6, r8
    sbox r10, r6, t0.3         | sbox r11, r6, t1.2
    sbox r5, r6, t2.1          | xor-xor r8, r5, r9, r8
    sbox r5, r6, t3.0          | add-xor r9, r10, r11, r5
    add-xor r5, r9, r5, r8     | bne r7, 0, rounds_7
    add r4, r4, 8              | ld r7, round_keys+68
    xor r6, r6, r7             | rol-and r7, r5, 8, r3
    rol-and r6, r6, 8, r3      | ror-and r8, r6, 8, r2
    xor r5, r6, r8             | ror-and r6, r5, 8, r2
    xor r5, r7, r6             | st r5, message-8(r4)
    st r5, message-4(r4)       | bne r4, r0, loop_2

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
    ld r1, constant_ff00ff00    | ld r2, constant_ff00ff
    xor r3, 0, 0                | nop
loop_2:
    ld r4, message(r3)          | ld r5, round_keys
    rol-and r4, r4, 8, r2       | ror-and r6, r4, 8, r1
    xor-xor r4, r4, r6, r5      | ld r5, message+4(r3)
    sbox r6, r4, t0.3           | sbox r7, r4, t1.2
    add r6, r6, r7              | rol-and r7, r5, 8, r2
    ror-and r5, r5, 8, r1       | ld r8, round_keys+4
    sbox r6, r4, t3.0           | sbox-xor r9, r4, r6, t2.1
    xor r5, r7, r5              | add-xor r6, r9, r6, r8
    xor-sbox r7, r5, r6, t0.3   | xor-sbox r8, r5, r6, t1.2
    xor-sbox r9, r5, r6, t2.1   | xor-sbox r10, r5, r6, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+8
    add-xor r4, r7, r10, r4     | ld r7, round_keys+12
    xor-sbox r9, r8, r4, t2.1   | xor-sbox r10, r8, r4, t0.3
    xor-sbox r5, r8, r4, t1.2   | xor-xor r6, r5, r6, r7
    xor-sbox r5, r8, r4, t3.0   | add-xor r7, r10, r5, r9
    add-xor r5, r7, r5, r6      | ld r6, round_keys+16
    sbox r7, r5, t0.3           | sbox r9, r5, t1.2
    sbox r4, r5, t2.1           | xor-xor r6, r8, r4, r6
    sbox r4, r5, t3.0           | add-xor r7, r7, r9, r4
    add-xor r4, r7, r4, r6      | ld r6, round_keys+20
    sbox r7, r4, t0.3           | sbox r8, r4, t1.2
    add r7, r7, r8              | sbox r8, r4, t3.0
    sbox-xor r7, r4, r7, t2.1   | ld r9, round_keys+24
    add-xor r6, r7, r8, r6      | ld r7, round_keys+28
    xor-sbox r8, r5, r6, t0.3   | xor-sbox r10, r5, r6, t1.2
    xor-sbox r11, r5, r6, t2.1  | xor-sbox r12, r5, r6, t3.0
    add-xor r5, r8, r10, r11    | xor-xor r6, r5, r6, r7
    add-xor r4, r5, r12, r4     | ld r5, round_keys+32
    xor-sbox r7, r9, r4, t2.1   | xor-sbox r8, r9, r4, t0.3
    xor-sbox r10, r9, r4, t1.2  | xor-sbox r11, r9, r4, t3.0
    add-xor r4, r8, r10, r7     | xor-xor r5, r9, r4, r5
    add-xor r4, r4, r11, r6     | ld r6, round_keys+36
    sbox r7, r4, t0.3           | sbox r8, r4, t1.2
    sbox r9, r4, t2.1           | sbox r10, r4, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+40
    add-xor r5, r7, r10, r5     | ld r7, round_keys+44
    sbox r9, r5, t0.3           | sbox r10, r5, t1.2
    add r9, r9, r10             | sbox r10, r5, t3.0
    sbox-xor r9, r5, r9, t2.1   | ld r11, round_keys+48
    add-xor r6, r9, r10, r6     | ld r9, round_keys+52
    xor-sbox r10, r4, r6, t0.3  | xor-sbox r12, r4, r6, t1.2
    xor-sbox r13, r4, r6, t2.1  | xor-sbox r14, r4, r6, t3.0
    add-xor r4, r10, r12, r13   | xor-xor r6, r4, r6, r7
    add-xor r4, r4, r14, r5     | ld r5, round_keys+56
    xor-sbox r7, r8, r4, t2.1   | xor-sbox r10, r8, r4, t0.3
    xor-sbox r12, r8, r4, t1.2  | xor-sbox r13, r8, r4, t3.0
    add-xor r4, r10, r12, r7    | xor-xor r7, r8, r4, r11
    add-xor r4, r4, r13, r6     | ld r6, round_keys+60
    sbox r8, r4, t0.3           | sbox r10, r4, t1.2
    sbox r11, r4, t2.1          | sbox r12, r4, t3.0
    add-xor r8, r8, r10, r11    | ld r10, round_keys+64
    add-xor r7, r8, r12, r7     | ld r8, round_keys+68
    sbox r11, r7, t0.3          | sbox r12, r7, t1.2
    add r11, r11, r12           | sbox r12, r7, t3.0
    sbox-xor r11, r7, r11, t2.1 | add r3, r3, 8
    add-xor r9, r11, r12, r9    | nop
    xor-sbox r11, r4, r9, t0.3  | xor-sbox r12, r4, r9, t1.2
    xor-sbox r13, r4, r9, t2.1  | xor-sbox r14, r4, r9, t3.0
    add-xor r4, r11, r12, r13   | xor-xor r6, r4, r9, r6
    add-xor r4, r4, r14, r7     | nop
    xor-sbox r7, r5, r4, t2.1   | xor-sbox r9, r5, r4, t0.3
    xor-sbox r11, r5, r4, t1.2  | xor-sbox r12, r5, r4, t3.0
    add-xor r4, r9, r11, r7     | xor-xor r5, r5, r4, r10
    add-xor r4, r4, r12, r6     | nop
    sbox r6, r4, t0.3           | sbox r7, r4, t1.2
    sbox r9, r4, t2.1           | sbox r10, r4, t3.0
    add-xor r4, r6, r7, r9      | xor r6, r4, r8
    add-xor r4, r4, r10, r5     | rol-and r5, r6, 8, r2
    ror-and r6, r6, 8, r1       | rol-and r7, r4, 8, r2
    ror-and r4, r4, 8, r1       | xor r5, r5, r6
    xor r4, r7, r4              | st r5, message-8(r3)
    st r4, message-4(r3)        | bne r3, r0, loop_2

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
    li r1, -64                 | ld r2, constant_ff00ff00
    ld r3, constant_ff00ff     | xor r4, 0, 0
loop_2:
    ld r5, message(r4)         | ld r6, message+4(r4)
    rol-and r5, r5, 8, r3      | ror-and r7, r5, 8, r2
    rol-and r6, r6, 8, r3      | ror-and r8, r6, 8, r2
    xor r6, r6, r8             | ld r8, round_keys
    xor-xor r5, r5, r7, r8     | xor r7, r1, 0
rounds_7:
    .rounds 4 bound 16
    sbox r8, r5, t0.3          | sbox r9, r5, t1.2
    ld r8, round_keys+68(r7)   | add r9, r8, r9
    sbox r9, r5, t3.0          | sbox-xor r10, r5, r9, t2.1
    add-xor r8, r10, r9, r8    | ld r9, round_keys+76(r7)
    xor-sbox r10, r6, r8, t0.3 | xor-sbox r11, r6, r8, t3.0
    xor-sbox r12, r6, r8, t1.2 | xor-sbox r13, r6, r8, t2.1
    add-xor r6, r10, r12, r13  | xor-xor r8, r6, r8, r9
    ld r5, round_keys+72(r7)   | add-xor r9, r6, r11, r5
    add r7, r7, 16             | xor-sbox r6, r5, r9, t2.1
    xor-sbox r10, r5, r9, t0.3 | xor-sbox r11, r5, r9, t1.2
    xor-sbox r6, r5, r9, t3.0  | add-xor r10, r10, r11, r6
    ld r8, round_keys+64(r7)   | add-xor r6, r10, r6, r8
    sbox r10, r6, t0.3         | sbox r11, r6, t1.2
    sbox r5, r6, t2.1          | xor-xor r8, r5, r9, r8
    sbox r5, r6, t3.0          | add-xor r9, r10, r11, r5
    add-xor r5, r9, r5, r8     | bne r7, 0, rounds_7
    add r4, r4, 8              | ld r7, round_keys+68
    xor r6, r6, r7             | rol-and r7, r5, 8, r3
    rol-and r6, r6, 8, r3      | ror-and r8, r6, 8, r2
    xor r5, r6, r8             | ror-and r6, r5, 8, r2
    xor r5, r7, r6             | st r5, message-8(r4)
    st r5, message-4(r4)       | bne r4, r0, loop_2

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
    ld r1, constant_ff00ff00    | ld r2, constant_ff00ff
    xor r3, 0, 0                | nop
loop_2:
    ld r4, message(r3)          | ld r5, round_keys
    rol-and r4, r4, 8, r2       | ror-and r6, r4, 8, r1
    xor-xor r4, r4, r6, r5      | ld r5, message+4(r3)
    sbox r6, r4, t0.3           | sbox r7, r4, t1.2
    add r6, r6, r7              | rol-and r7, r5, 8, r2
    ror-and r5, r5, 8, r1       | ld r8, round_keys+4
    sbox r6, r4, t3.0           | sbox-xor r9, r4, r6, t2.1
    xor r5, r7, r5              | add-xor r6, r9, r6, r8
    xor-sbox r7, r5, r6, t0.3   | xor-sbox r8, r5, r6, t1.2
    xor-sbox r9, r5, r6, t2.1   | xor-sbox r10, r5, r6, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+8
    add-xor r4, r7, r10, r4     | ld r7, round_keys+12
    xor-sbox r9, r8, r4, t2.1   | xor-sbox r10, r8, r4, t0.3
    xor-sbox r5, r8, r4, t1.2   | xor-xor r6, r5, r6, r7
    xor-sbox r5, r8, r4, t3.0   | add-xor r7, r10, r5, r9
    add-xor r5, r7, r5, r6      | ld r6, round_keys+16
    sbox r7, r5, t0.3           | sbox r9, r5, t1.2
    sbox r4, r5, t2.1           | xor-xor r6, r8, r4, r6
    sbox r4, r5, t3.0           | add-xor r7, r7, r9, r4
    add-xor r4, r7, r4, r6      | ld r6, round_keys+20
    sbox r7, r4, t0.3           | sbox r8, r4, t1.2
    add r7, r7, r8              | sbox r8, r4, t3.0
    sbox-xor r7, r4, r7, t2.1   | ld r9, round_keys+24
    add-xor r6, r7, r8, r6      | ld r7, round_keys+28
    xor-sbox r8, r5, r6, t0.3   | xor-sbox r10, r5, r6, t1.2
    xor-sbox r11, r5, r6, t2.1  | xor-sbox r12, r5, r6, t3.0
    add-xor r5, r8, r10, r11    | xor-xor r6, r5, r6, r7
    add-xor r4, r5, r12, r4     | ld r5, round_keys+32
    xor-sbox r7, r9, r4, t2.1   | xor-sbox r8, r9, r4, t0.3
    xor-sbox r10, r9, r4, t1.2  | xor-sbox r11, r9, r4, t3.0
    add-xor r4, r8, r10, r7     | xor-xor r5, r9, r4, r5
    add-xor r4, r4, r11, r6     | ld r6, round_keys+36
    sbox r7, r4, t0.3           | sbox r8, r4, t1.2
    sbox r9, r4, t2.1           | sbox r10, r4, t3.0
    add-xor r7, r7, r8, r9      | ld r8, round_keys+40
    add-xor r5, r7, r10, r5     | ld r7, round_keys+44
    sbox r9, r5, t0.3           | sbox r10, r5, t1.2
    add r9, r9, r10             | sbox r10, r5, t3.0
    sbox-xor r9, r5, r9, t2.1   | ld r11, round_keys+48
    add-xor r6, r9, r10, r6     | ld r9, round_keys+52
    xor-sbox r10, r4, r6, t0.3  | xor-sbox r12, r4, r6, t1.2
    xor-sbox r13, r4, r6, t2.1  | xor-sbox r14, r4, r6, t3.0
    add-xor r4, r10, r12, r13   | xor-xor r6, r4, r6, r7
    add-xor r4, r4, r14, r5     | ld r5, round_keys+56
    xor-sbox r7, r8, r4, t2.1   | xor-sbox r10, r8, r4, t0.3
    xor-sbox r12, r8, r4, t1.2  | xor-sbox r13, r8, r4, t3.0
    add-xor r4, r10, r12, r7    | xor-xor r7, r8, r4, r11
    add-xor r4, r4, r13, r6     | ld r6, round_keys+60
    sbox r8, r4, t0.3           | sbox r10, r4, t1.2
    sbox r11, r4, t2.1          | sbox r12, r4, t3.0
    add-xor r8, r8, r10, r11    | ld r10, round_keys+64
    add-xor r7, r8, r12, r7     | ld r8, round_keys+68
    sbox r11, r7, t0.3          | sbox r12, r7, t1.2
    add r11, r11, r12           | sbox r12, r7, t3.0
    sbox-xor r11, r7, r11, t2.1 | add r3, r3, 8
    add-xor r9, r11, r12, r9    | nop
    xor-sbox r11, r4, r9, t0.3  | xor-sbox r12, r4, r9, t1.2
    xor-sbox r13, r4, r9, t2.1  | xor-sbox r14, r4, r9, t3.0
    add-xor r4, r11, r12, r13   | xor-xor r6, r4, r9, r6
    add-xor r4, r4, r14, r7     | nop
    xor-sbox r7, r5, r4, t2.1   | xor-sbox r9, r5, r4, t0.3
    xor-sbox r11, r5, r4, t1.2  | xor-sbox r12, r5, r4, t3.0
    add-xor r4, r9, r11, r7     | xor-xor r5, r5, r4, r10
    add-xor r4, r4, r12, r6     | nop
    sbox r6, r4, t0.3           | sbox r7, r4, t1.2
    sbox r9, r4, t2.1           | sbox r10, r4, t3.0
    add-xor r4, r6, r7, r9      | xor r6, r4, r8
    add-xor r4, r4, r10, r5     | rol-and r5, r6, 8, r2
    ror-and r6, r6, 8, r1       | rol-and r7, r4, 8, r2
    ror-and r4, r4, 8, r1       | xor r5, r5, r6
    xor r4, r7, r4              | st r5, message-8(r3)
    st r4, message-4(r3)        | bne r3, r0, loop_2
