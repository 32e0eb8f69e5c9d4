; aes-128 on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher aes-128
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000     | ld r2, constant_ff0000
    ld r3, constant_ff00         | li r4, 255
    li r5, 160                   | ld r6, iv
    ld r7, iv+4                  | ld r8, iv+8
    ld r9, iv+12                 | xor r10, 0, 0
loop_5:
    ld r11, message(r10)         | ld r12, message+4(r10)
    ld r13, message+8(r10)       | ld r14, message+12(r10)
    ld r15, round_keys           | ld r16, round_keys+4
    ld r17, round_keys+8         | ld r18, round_keys+12
    xor-xor r11, r11, r6, r15    | xor-xor r12, r12, r7, r16
    xor-xor r9, r13, r8, r17     | xor-xor r8, r14, r9, r18
    xor r6, 16, 0                | nop
rounds_12:
    .rounds 1 bound 10
    ld r7, round_keys(r6)        | ld r13, round_keys+4(r6)
    ld r14, round_keys+8(r6)     | ld r15, round_keys+12(r6)
    add r6, r6, 16               | sbox-xor r7, r11, r7, t0.0
    sbox-xor r13, r9, r13, t1.1  | sbox-xor r14, r11, r14, t2.2
    sbox-xor r7, r9, r15, t3.3   | sbox-xor r15, r12, r7, t1.1
    sbox-xor r13, r8, r13, t2.2  | sbox-xor r14, r12, r14, t3.3
    sbox-xor r7, r8, r7, t0.0    | sbox-xor r15, r9, r15, t2.2
    sbox-xor r13, r11, r13, t3.3 | sbox-xor r9, r9, r14, t0.0
    sbox-xor r7, r11, r7, t1.1   | sbox-xor r11, r8, r15, t3.3
    sbox-xor r9, r8, r9, t1.1    | sbox-xor r8, r12, r7, t2.2
    sbox-xor r12, r12, r13, t0.0 | bne r6, r5, rounds_12
    add r10, r10, 16             | ld r6, round_keys+160
    ld r7, round_keys+164        | ld r13, round_keys+168
    ld r14, round_keys+172       | sbox-and r15, r11, r4, t2.0
    sbox-and r16, r12, r3, t3.1  | sbox-and r17, r9, r2, t0.2
    xor-xor r6, r6, r15, r16     | sbox-and r15, r8, r1, t1.3
    xor-xor r6, r6, r17, r15     | sbox-and r15, r12, r4, t2.0
    sbox-and r16, r9, r3, t3.1   | sbox-and r17, r8, r2, t0.2
    xor-xor r7, r7, r15, r16     | sbox-and r15, r11, r1, t1.3
    xor-xor r7, r7, r17, r15     | sbox-and r15, r9, r4, t2.0
    sbox-and r16, r8, r3, t3.1   | sbox-and r17, r11, r2, t0.2
    xor-xor r13, r13, r15, r16   | sbox-and r15, r12, r1, t1.3
    xor-xor r8, r13, r17, r15    | sbox-and r13, r8, r4, t2.0
    sbox-and r11, r11, r3, t3.1  | sbox-and r12, r12, r2, t0.2
    xor-xor r9, r14, r13, r11    | sbox-and r11, r9, r1, t1.3
    xor-xor r9, r9, r12, r11     | st r6, message-16(r10)
    st r7, message-12(r10)       | st r8, message-8(r10)
    st r9, message-4(r10)        | bne r10, r0, loop_5
    st r6, iv                    | st r7, iv+4
    st r8, iv+8                  | st r9, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000     | ld r2, constant_ff0000
    ld r3, constant_ff00         | li r4, 255
    ld r5, iv                    | ld r6, iv+4
    ld r7, iv+8                  | ld r8, iv+12
    xor r9, 0, 0                 | nop
loop_5:
    ld r10, message(r9)          | ld r11, message+4(r9)
    ld r12, message+8(r9)        | ld r13, message+12(r9)
    add r9, r9, 16               | ld r14, round_keys
    ld r15, round_keys+4         | ld r16, round_keys+8
    ld r5, round_keys+12         | xor-xor r10, r10, r5, r14
    xor-xor r6, r11, r6, r15     | xor-xor r7, r12, r7, r16
    xor-xor r5, r13, r8, r5      | ld r8, round_keys+24
    ld r8, round_keys+28         | sbox-xor r11, r5, r8, t1.1
    sbox-xor r8, r5, r8, t0.0    | sbox-xor r11, r10, r11, t2.2
    sbox-xor r8, r7, r8, t3.3    | ld r12, round_keys+20
    sbox-xor r8, r10, r8, t1.1   | sbox-xor r12, r10, r12, t3.3
    sbox-xor r11, r7, r11, t0.0  | ld r13, round_keys+16
    sbox-xor r11, r5, r12, t2.2  | sbox-xor r12, r6, r11, t3.3
    sbox-xor r7, r7, r13, t2.2   | sbox-xor r11, r7, r11, t1.1
    sbox-xor r7, r10, r7, t0.0   | sbox-xor r8, r6, r8, t2.2
    sbox-xor r5, r5, r7, t3.3    | sbox-xor r7, r6, r11, t0.0
    sbox-xor r5, r6, r5, t1.1    | ld r6, round_keys+40
    ld r6, round_keys+44         | sbox-xor r10, r8, r6, t1.1
    sbox-xor r6, r8, r6, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r6, r12, r6, t3.3   | ld r11, round_keys+36
    sbox-xor r6, r5, r6, t1.1    | sbox-xor r11, r5, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+32
    sbox-xor r10, r8, r11, t2.2  | sbox-xor r11, r7, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r6, r7, r6, t2.2
    sbox-xor r5, r8, r5, t3.3    | sbox-xor r8, r7, r12, t0.0
    sbox-xor r5, r7, r5, t1.1    | ld r7, round_keys+56
    ld r7, round_keys+60         | sbox-xor r10, r6, r7, t1.1
    sbox-xor r7, r6, r7, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r7, r11, r7, t3.3   | ld r12, round_keys+52
    sbox-xor r7, r5, r7, t1.1    | sbox-xor r12, r5, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+48
    sbox-xor r10, r6, r12, t2.2  | sbox-xor r12, r8, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r5, r6, r5, t3.3    | sbox-xor r6, r8, r11, t0.0
    sbox-xor r5, r8, r5, t1.1    | ld r8, round_keys+72
    ld r8, round_keys+76         | sbox-xor r10, r7, r8, t1.1
    sbox-xor r8, r7, r8, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r8, r12, r8, t3.3   | ld r11, round_keys+68
    sbox-xor r8, r5, r8, t1.1    | sbox-xor r11, r5, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+64
    sbox-xor r10, r7, r11, t2.2  | sbox-xor r11, r6, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r8, r6, r8, t2.2
    sbox-xor r5, r7, r5, t3.3    | sbox-xor r7, r6, r12, t0.0
    sbox-xor r5, r6, r5, t1.1    | ld r6, round_keys+88
    ld r6, round_keys+92         | sbox-xor r10, r8, r6, t1.1
    sbox-xor r6, r8, r6, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r6, r11, r6, t3.3   | ld r12, round_keys+84
    sbox-xor r6, r5, r6, t1.1    | sbox-xor r12, r5, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+80
    sbox-xor r10, r8, r12, t2.2  | sbox-xor r12, r7, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r6, r7, r6, t2.2
    sbox-xor r5, r8, r5, t3.3    | sbox-xor r8, r7, r11, t0.0
    sbox-xor r5, r7, r5, t1.1    | ld r7, round_keys+104
    ld r7, round_keys+108        | sbox-xor r10, r6, r7, t1.1
    sbox-xor r7, r6, r7, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r7, r12, r7, t3.3   | ld r11, round_keys+100
    sbox-xor r7, r5, r7, t1.1    | sbox-xor r11, r5, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+96
    sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r8, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r5, r6, r5, t3.3    | sbox-xor r6, r8, r12, t0.0
    sbox-xor r5, r8, r5, t1.1    | ld r8, round_keys+120
    ld r8, round_keys+124        | sbox-xor r10, r7, r8, t1.1
    sbox-xor r8, r7, r8, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r8, r11, r8, t3.3   | ld r12, round_keys+116
    sbox-xor r8, r5, r8, t1.1    | sbox-xor r12, r5, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+112
    sbox-xor r10, r7, r12, t2.2  | sbox-xor r12, r6, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r8, r6, r8, t2.2
    sbox-xor r5, r7, r5, t3.3    | sbox-xor r7, r6, r11, t0.0
    sbox-xor r5, r6, r5, t1.1    | ld r6, round_keys+136
    ld r6, round_keys+140        | sbox-xor r10, r8, r6, t1.1
    sbox-xor r6, r8, r6, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r6, r12, r6, t3.3   | ld r11, round_keys+132
    sbox-xor r6, r5, r6, t1.1    | sbox-xor r11, r5, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+128
    sbox-xor r10, r8, r11, t2.2  | sbox-xor r11, r7, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r6, r7, r6, t2.2
    sbox-xor r5, r8, r5, t3.3    | sbox-xor r8, r7, r12, t0.0
    sbox-xor r5, r7, r5, t1.1    | ld r7, round_keys+152
    ld r7, round_keys+156        | sbox-xor r10, r6, r7, t1.1
    sbox-xor r7, r6, r7, t0.0    | sbox-xor r10, r5, r10, t2.2
    sbox-xor r7, r11, r7, t3.3   | ld r12, round_keys+148
    sbox-xor r7, r5, r7, t1.1    | sbox-xor r12, r5, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+144
    sbox-xor r10, r6, r12, t2.2  | sbox-xor r12, r8, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r5, r5, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r5, r6, r5, t3.3    | sbox-xor r10, r8, r11, t0.0
    sbox-xor r8, r8, r5, t1.1    | ld r5, round_keys+160
    ld r6, round_keys+164        | ld r11, round_keys+168
    ld r13, round_keys+172       | sbox-and r14, r8, r4, t2.0
    sbox-and r15, r10, r3, t3.1  | sbox-and r16, r12, r2, t0.2
    xor-xor r5, r5, r14, r15     | sbox-and r14, r7, r1, t1.3
    xor-xor r5, r5, r16, r14     | sbox-and r14, r10, r4, t2.0
    sbox-and r15, r12, r3, t3.1  | sbox-and r16, r7, r2, t0.2
    xor-xor r6, r6, r14, r15     | sbox-and r14, r8, r1, t1.3
    xor-xor r6, r6, r16, r14     | sbox-and r14, r12, r4, t2.0
    sbox-and r15, r7, r3, t3.1   | sbox-and r16, r8, r2, t0.2
    xor-xor r11, r11, r14, r15   | sbox-and r14, r10, r1, t1.3
    xor-xor r7, r11, r16, r14    | sbox-and r11, r7, r4, t2.0
    sbox-and r8, r8, r3, t3.1    | sbox-and r10, r10, r2, t0.2
    xor-xor r8, r13, r11, r8     | sbox-and r11, r12, r1, t1.3
    xor-xor r8, r8, r10, r11     | st r5, message-16(r9)
    st r6, message-12(r9)        | st r7, message-8(r9)
    st r8, message-4(r9)         | bne r9, r0, loop_5
    st r5, iv                    | st r6, iv+4
    st r7, iv+8                  | st r8, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 176
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                   | li r2, 160
    ld r3, iv                    | ld r4, iv+4
    ld r5, iv+8                  | ld r6, iv+12
    xor r7, 0, 0                 | nop
loop_4:
    ld r8, message(r7)           | ld r9, message+4(r7)
    ld r10, message+8(r7)        | ld r11, message+12(r7)
    ld r12, round_keys           | ld r13, round_keys+4
    ld r14, round_keys+8         | ld r15, round_keys+12
    xor r12, r8, r12             | xor r13, r9, r13
    xor r14, r10, r14            | xor r15, r11, r15
    xor r16, 16, 0               | nop
rounds_11:
    .rounds 1 bound 10
    ld r17, round_keys(r16)      | ld r18, round_keys+4(r16)
    ld r19, round_keys+8(r16)    | ld r20, round_keys+12(r16)
    add r16, r16, 16             | sbox-xor r17, r12, r17, t0.0
    sbox-xor r18, r14, r18, t1.3 | sbox-xor r19, r12, r19, t2.2
    sbox-xor r18, r14, r20, t3.1 | sbox-xor r20, r13, r18, t0.0
    sbox-xor r17, r15, r17, t3.1 | sbox-xor r19, r15, r19, t1.3
    sbox-xor r18, r13, r18, t2.2 | sbox-xor r20, r12, r20, t3.1
    sbox-xor r17, r14, r17, t2.2 | sbox-xor r14, r14, r19, t0.0
    sbox-xor r18, r12, r18, t1.3 | sbox-xor r14, r13, r14, t3.1
    sbox-xor r12, r13, r17, t1.3 | sbox-xor r13, r15, r20, t2.2
    sbox-xor r15, r15, r18, t0.0 | bne r16, r2, rounds_11
    add r7, r7, 16               | ld r16, round_keys+160
    ld r17, round_keys+164       | ld r18, round_keys+168
    ld r19, round_keys+172       | and r20, r12, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r15, 8, r1
    xor r16, r16, r20            | ldb r20, inverse_box(r21)
    rol-xor r16, r20, 8, r16     | ror-and r20, r14, 16, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r13, 24, r1
    rol-xor r16, r20, 16, r16    | ldb r20, inverse_box(r21)
    rol-xor r16, r20, 24, r16    | and r20, r13, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r12, 8, r1
    xor r17, r17, r20            | ldb r20, inverse_box(r21)
    rol-xor r17, r20, 8, r17     | ror-and r20, r15, 16, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r14, 24, r1
    rol-xor r17, r20, 16, r17    | ldb r20, inverse_box(r21)
    rol-xor r17, r20, 24, r17    | and r20, r14, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r13, 8, r1
    xor r18, r18, r20            | ldb r20, inverse_box(r21)
    rol-xor r18, r20, 8, r18     | ror-and r20, r12, 16, r1
    ldb r20, inverse_box(r20)    | ror-and r21, r15, 24, r1
    rol-xor r18, r20, 16, r18    | ldb r20, inverse_box(r21)
    rol-xor r15, r20, 24, r18    | and r18, r15, r1
    ldb r14, inverse_box(r18)    | ror-and r18, r14, 8, r1
    xor r14, r19, r14            | ldb r18, inverse_box(r18)
    rol-xor r13, r18, 8, r14     | ror-and r14, r13, 16, r1
    ldb r12, inverse_box(r14)    | ror-and r14, r12, 24, r1
    rol-xor r12, r12, 16, r13    | ldb r13, inverse_box(r14)
    rol-xor r3, r13, 24, r12     | xor r12, r16, r3
    xor r4, r17, r4              | xor r5, r15, r5
    xor r3, r3, r6               | st r12, message-16(r7)
    st r4, message-12(r7)        | st r5, message-8(r7)
    st r3, message-4(r7)         | xor r3, r8, 0
    xor r4, r9, 0                | xor r5, r10, 0
    xor r6, r11, 0               | bne r7, r0, loop_4
    st r3, iv                    | st r4, iv+4
    st r5, iv+8                  | st r6, iv+12

.kernel ecb encrypt
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000     | ld r2, constant_ff0000
    ld r3, constant_ff00         | li r4, 255
    li r5, 160                   | xor r6, 0, 0
loop_3:
    ld r7, message(r6)           | ld r8, message+4(r6)
    ld r9, message+8(r6)         | ld r10, message+12(r6)
    ld r11, round_keys           | ld r12, round_keys+4
    ld r13, round_keys+8         | ld r14, round_keys+12
    xor r7, r7, r11              | xor r8, r8, r12
    xor r9, r9, r13              | xor r10, r10, r14
    xor r11, 16, 0               | nop
rounds_10:
    .rounds 1 bound 10
    ld r12, round_keys(r11)      | ld r13, round_keys+4(r11)
    ld r14, round_keys+8(r11)    | ld r15, round_keys+12(r11)
    add r11, r11, 16             | sbox-xor r12, r7, r12, t0.0
    sbox-xor r13, r9, r13, t1.1  | sbox-xor r14, r7, r14, t2.2
    sbox-xor r12, r9, r15, t3.3  | sbox-xor r15, r8, r12, t1.1
    sbox-xor r13, r10, r13, t2.2 | sbox-xor r14, r8, r14, t3.3
    sbox-xor r12, r10, r12, t0.0 | sbox-xor r15, r9, r15, t2.2
    sbox-xor r13, r7, r13, t3.3  | sbox-xor r9, r9, r14, t0.0
    sbox-xor r12, r7, r12, t1.1  | sbox-xor r7, r10, r15, t3.3
    sbox-xor r9, r10, r9, t1.1   | sbox-xor r10, r8, r12, t2.2
    sbox-xor r8, r8, r13, t0.0   | bne r11, r5, rounds_10
    add r6, r6, 16               | ld r11, round_keys+160
    ld r12, round_keys+164       | ld r13, round_keys+168
    ld r14, round_keys+172       | sbox-and r15, r7, r4, t2.0
    sbox-and r16, r8, r3, t3.1   | sbox-and r17, r9, r2, t0.2
    xor-xor r11, r11, r15, r16   | sbox-and r15, r10, r1, t1.3
    xor-xor r11, r11, r17, r15   | sbox-and r15, r8, r4, t2.0
    sbox-and r16, r9, r3, t3.1   | sbox-and r17, r10, r2, t0.2
    xor-xor r12, r12, r15, r16   | sbox-and r15, r7, r1, t1.3
    xor-xor r12, r12, r17, r15   | sbox-and r15, r9, r4, t2.0
    sbox-and r16, r10, r3, t3.1  | sbox-and r17, r7, r2, t0.2
    xor-xor r13, r13, r15, r16   | sbox-and r15, r8, r1, t1.3
    xor-xor r10, r13, r17, r15   | sbox-and r13, r10, r4, t2.0
    sbox-and r7, r7, r3, t3.1    | sbox-and r8, r8, r2, t0.2
    xor-xor r7, r14, r13, r7     | sbox-and r9, r9, r1, t1.3
    xor-xor r7, r7, r8, r9       | st r11, message-16(r6)
    st r12, message-12(r6)       | st r10, message-8(r6)
    st r7, message-4(r6)         | bne r6, r0, loop_3

.kernel ecb encrypt unrolled
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000     | ld r2, constant_ff0000
    ld r3, constant_ff00         | li r4, 255
    xor r5, 0, 0                 | nop
loop_3:
    ld r6, message(r5)           | ld r7, message+4(r5)
    ld r8, message+8(r5)         | ld r9, message+12(r5)
    add r5, r5, 16               | ld r10, round_keys
    ld r11, round_keys+4         | ld r12, round_keys+8
    ld r6, round_keys+12         | xor r10, r6, r10
    xor r7, r7, r11              | xor r8, r8, r12
    xor r6, r9, r6               | ld r9, round_keys+24
    ld r9, round_keys+28         | sbox-xor r11, r6, r9, t1.1
    sbox-xor r9, r6, r9, t0.0    | sbox-xor r11, r10, r11, t2.2
    sbox-xor r9, r8, r9, t3.3    | ld r12, round_keys+20
    sbox-xor r9, r10, r9, t1.1   | sbox-xor r12, r10, r12, t3.3
    sbox-xor r11, r8, r11, t0.0  | ld r13, round_keys+16
    sbox-xor r11, r6, r12, t2.2  | sbox-xor r12, r7, r11, t3.3
    sbox-xor r8, r8, r13, t2.2   | sbox-xor r11, r8, r11, t1.1
    sbox-xor r8, r10, r8, t0.0   | sbox-xor r9, r7, r9, t2.2
    sbox-xor r6, r6, r8, t3.3    | sbox-xor r8, r7, r11, t0.0
    sbox-xor r6, r7, r6, t1.1    | ld r7, round_keys+40
    ld r7, round_keys+44         | sbox-xor r10, r9, r7, t1.1
    sbox-xor r7, r9, r7, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r7, r12, r7, t3.3   | ld r11, round_keys+36
    sbox-xor r7, r6, r7, t1.1    | sbox-xor r11, r6, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+32
    sbox-xor r10, r9, r11, t2.2  | sbox-xor r11, r8, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r6, r9, r6, t3.3    | sbox-xor r9, r8, r12, t0.0
    sbox-xor r6, r8, r6, t1.1    | ld r8, round_keys+56
    ld r8, round_keys+60         | sbox-xor r10, r7, r8, t1.1
    sbox-xor r8, r7, r8, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r8, r11, r8, t3.3   | ld r12, round_keys+52
    sbox-xor r8, r6, r8, t1.1    | sbox-xor r12, r6, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+48
    sbox-xor r10, r7, r12, t2.2  | sbox-xor r12, r9, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r8, r9, r8, t2.2
    sbox-xor r6, r7, r6, t3.3    | sbox-xor r7, r9, r11, t0.0
    sbox-xor r6, r9, r6, t1.1    | ld r9, round_keys+72
    ld r9, round_keys+76         | sbox-xor r10, r8, r9, t1.1
    sbox-xor r9, r8, r9, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r9, r12, r9, t3.3   | ld r11, round_keys+68
    sbox-xor r9, r6, r9, t1.1    | sbox-xor r11, r6, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+64
    sbox-xor r10, r8, r11, t2.2  | sbox-xor r11, r7, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r9, r7, r9, t2.2
    sbox-xor r6, r8, r6, t3.3    | sbox-xor r8, r7, r12, t0.0
    sbox-xor r6, r7, r6, t1.1    | ld r7, round_keys+88
    ld r7, round_keys+92         | sbox-xor r10, r9, r7, t1.1
    sbox-xor r7, r9, r7, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r7, r11, r7, t3.3   | ld r12, round_keys+84
    sbox-xor r7, r6, r7, t1.1    | sbox-xor r12, r6, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+80
    sbox-xor r10, r9, r12, t2.2  | sbox-xor r12, r8, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r6, r9, r6, t3.3    | sbox-xor r9, r8, r11, t0.0
    sbox-xor r6, r8, r6, t1.1    | ld r8, round_keys+104
    ld r8, round_keys+108        | sbox-xor r10, r7, r8, t1.1
    sbox-xor r8, r7, r8, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r8, r12, r8, t3.3   | ld r11, round_keys+100
    sbox-xor r8, r6, r8, t1.1    | sbox-xor r11, r6, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+96
    sbox-xor r10, r7, r11, t2.2  | sbox-xor r11, r9, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r8, r9, r8, t2.2
    sbox-xor r6, r7, r6, t3.3    | sbox-xor r7, r9, r12, t0.0
    sbox-xor r6, r9, r6, t1.1    | ld r9, round_keys+120
    ld r9, round_keys+124        | sbox-xor r10, r8, r9, t1.1
    sbox-xor r9, r8, r9, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r9, r11, r9, t3.3   | ld r12, round_keys+116
    sbox-xor r9, r6, r9, t1.1    | sbox-xor r12, r6, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+112
    sbox-xor r10, r8, r12, t2.2  | sbox-xor r12, r7, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r9, r7, r9, t2.2
    sbox-xor r6, r8, r6, t3.3    | sbox-xor r8, r7, r11, t0.0
    sbox-xor r6, r7, r6, t1.1    | ld r7, round_keys+136
    ld r7, round_keys+140        | sbox-xor r10, r9, r7, t1.1
    sbox-xor r7, r9, r7, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r7, r12, r7, t3.3   | ld r11, round_keys+132
    sbox-xor r7, r6, r7, t1.1    | sbox-xor r11, r6, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r13, round_keys+128
    sbox-xor r10, r9, r11, t2.2  | sbox-xor r11, r8, r10, t3.3
    sbox-xor r10, r12, r13, t2.2 | sbox-xor r12, r12, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r7, r8, r7, t2.2
    sbox-xor r6, r9, r6, t3.3    | sbox-xor r9, r8, r12, t0.0
    sbox-xor r6, r8, r6, t1.1    | ld r8, round_keys+152
    ld r8, round_keys+156        | sbox-xor r10, r7, r8, t1.1
    sbox-xor r8, r7, r8, t0.0    | sbox-xor r10, r6, r10, t2.2
    sbox-xor r8, r11, r8, t3.3   | ld r12, round_keys+148
    sbox-xor r8, r6, r8, t1.1    | sbox-xor r12, r6, r12, t3.3
    sbox-xor r10, r11, r10, t0.0 | ld r13, round_keys+144
    sbox-xor r10, r7, r12, t2.2  | sbox-xor r12, r9, r10, t3.3
    sbox-xor r10, r11, r13, t2.2 | sbox-xor r11, r11, r10, t1.1
    sbox-xor r6, r6, r10, t0.0   | sbox-xor r8, r9, r8, t2.2
    sbox-xor r6, r7, r6, t3.3    | sbox-xor r7, r9, r11, t0.0
    sbox-xor r6, r9, r6, t1.1    | ld r9, round_keys+160
    ld r10, round_keys+164       | ld r11, round_keys+168
    ld r13, round_keys+172       | sbox-and r14, r6, r4, t2.0
    sbox-and r15, r7, r3, t3.1   | sbox-and r16, r12, r2, t0.2
    xor-xor r9, r9, r14, r15     | sbox-and r14, r8, r1, t1.3
    xor-xor r9, r9, r16, r14     | sbox-and r14, r7, r4, t2.0
    sbox-and r15, r12, r3, t3.1  | sbox-and r16, r8, r2, t0.2
    xor-xor r10, r10, r14, r15   | sbox-and r14, r6, r1, t1.3
    xor-xor r10, r10, r16, r14   | sbox-and r14, r12, r4, t2.0
    sbox-and r15, r8, r3, t3.1   | sbox-and r16, r6, r2, t0.2
    xor-xor r11, r11, r14, r15   | sbox-and r14, r7, r1, t1.3
    xor-xor r8, r11, r16, r14    | sbox-and r11, r8, r4, t2.0
    sbox-and r6, r6, r3, t3.1    | sbox-and r7, r7, r2, t0.2
    xor-xor r6, r13, r11, r6     | sbox-and r11, r12, r1, t1.3
    xor-xor r6, r6, r7, r11      | st r9, message-16(r5)
    st r10, message-12(r5)       | st r8, message-8(r5)
    st r6, message-4(r5)         | bne r5, r0, loop_3

.kernel ecb decrypt
.context round_keys 176
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                  | li r2, 160
    xor r3, 0, 0                | nop
loop_2:
    ld r4, message(r3)          | ld r5, message+4(r3)
    ld r6, message+8(r3)        | ld r7, message+12(r3)
    ld r8, round_keys           | ld r9, round_keys+4
    ld r10, round_keys+8        | ld r11, round_keys+12
    xor r4, r4, r8              | xor r5, r5, r9
    xor r6, r6, r10             | xor r7, r7, r11
    xor r8, 16, 0               | nop
rounds_9:
    .rounds 1 bound 10
    ld r9, round_keys(r8)       | ld r10, round_keys+4(r8)
    ld r11, round_keys+8(r8)    | ld r12, round_keys+12(r8)
    add r8, r8, 16              | sbox-xor r9, r4, r9, t0.0
    sbox-xor r10, r6, r10, t1.3 | sbox-xor r11, r4, r11, t2.2
    sbox-xor r10, r6, r12, t3.1 | sbox-xor r12, r5, r10, t0.0
    sbox-xor r9, r7, r9, t3.1   | sbox-xor r11, r7, r11, t1.3
    sbox-xor r10, r5, r10, t2.2 | sbox-xor r12, r4, r12, t3.1
    sbox-xor r9, r6, r9, t2.2   | sbox-xor r6, r6, r11, t0.0
    sbox-xor r10, r4, r10, t1.3 | sbox-xor r6, r5, r6, t3.1
    sbox-xor r4, r5, r9, t1.3   | sbox-xor r5, r7, r12, t2.2
    sbox-xor r7, r7, r10, t0.0  | bne r8, r2, rounds_9
    add r3, r3, 16              | ld r8, round_keys+160
    ld r9, round_keys+164       | ld r10, round_keys+168
    ld r11, round_keys+172      | and r12, r4, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r7, 8, r1
    xor r8, r8, r12             | ldb r12, inverse_box(r13)
    rol-xor r8, r12, 8, r8      | ror-and r12, r6, 16, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r5, 24, r1
    rol-xor r8, r12, 16, r8     | ldb r12, inverse_box(r13)
    rol-xor r8, r12, 24, r8     | and r12, r5, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r4, 8, r1
    xor r9, r9, r12             | ldb r12, inverse_box(r13)
    rol-xor r9, r12, 8, r9      | ror-and r12, r7, 16, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r6, 24, r1
    rol-xor r9, r12, 16, r9     | ldb r12, inverse_box(r13)
    rol-xor r9, r12, 24, r9     | and r12, r6, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r5, 8, r1
    xor r10, r10, r12           | ldb r12, inverse_box(r13)
    rol-xor r10, r12, 8, r10    | ror-and r12, r4, 16, r1
    ldb r12, inverse_box(r12)   | ror-and r13, r7, 24, r1
    rol-xor r10, r12, 16, r10   | ldb r12, inverse_box(r13)
    rol-xor r7, r12, 24, r10    | and r10, r7, r1
    ldb r6, inverse_box(r10)    | ror-and r10, r6, 8, r1
    xor r6, r11, r6             | ldb r10, inverse_box(r10)
    rol-xor r5, r10, 8, r6      | ror-and r6, r5, 16, r1
    ldb r4, inverse_box(r6)     | ror-and r6, r4, 24, r1
    rol-xor r4, r4, 16, r5      | ldb r5, inverse_box(r6)
    rol-xor r4, r5, 24, r4      | st r8, message-16(r3)
    st r9, message-12(r3)       | st r7, message-8(r3)
    st r4, message-4(r3)        | bne r3, r0, loop_2

.kernel ecb decrypt unrolled
.context round_keys 176
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                 | xor r2, 0, 0
loop_1:
    ld r3, message(r2)         | ld r4, message+4(r2)
    ld r5, message+8(r2)       | ld r6, message+12(r2)
    add r2, r2, 16             | ld r7, round_keys
    ld r8, round_keys+4        | ld r9, round_keys+8
    ld r3, round_keys+12       | xor r7, r3, r7
    xor r4, r4, r8             | xor r5, r5, r9
    xor r3, r6, r3             | ld r6, round_keys+20
    ld r8, round_keys+24       | ld r9, round_keys+16
    sbox-xor r6, r7, r6, t3.1  | sbox-xor r9, r4, r9, t1.3
    sbox-xor r8, r4, r8, t3.1  | ld r10, round_keys+28
    sbox-xor r6, r3, r9, t3.1  | sbox-xor r9, r4, r6, t0.0
    sbox-xor r6, r7, r10, t1.3 | sbox-xor r10, r7, r6, t0.0
    sbox-xor r8, r3, r8, t1.3  | sbox-xor r9, r3, r9, t2.2
    sbox-xor r3, r3, r6, t0.0  | sbox-xor r6, r5, r9, t1.3
    sbox-xor r3, r4, r3, t2.2  | ld r4, round_keys+36
    sbox-xor r3, r7, r8, t2.2  | sbox-xor r7, r5, r3, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+40       | ld r9, round_keys+32
    sbox-xor r4, r3, r4, t3.1  | sbox-xor r9, r6, r9, t1.3
    sbox-xor r8, r6, r8, t3.1  | ld r10, round_keys+44
    sbox-xor r4, r7, r9, t3.1  | sbox-xor r9, r6, r4, t0.0
    sbox-xor r4, r3, r10, t1.3 | sbox-xor r10, r3, r4, t0.0
    sbox-xor r8, r7, r8, t1.3  | sbox-xor r9, r7, r9, t2.2
    sbox-xor r4, r7, r4, t0.0  | sbox-xor r7, r5, r9, t1.3
    sbox-xor r4, r6, r4, t2.2  | ld r6, round_keys+52
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+56       | ld r9, round_keys+48
    sbox-xor r6, r3, r6, t3.1  | sbox-xor r9, r7, r9, t1.3
    sbox-xor r8, r7, r8, t3.1  | ld r10, round_keys+60
    sbox-xor r6, r4, r9, t3.1  | sbox-xor r9, r7, r6, t0.0
    sbox-xor r6, r3, r10, t1.3 | sbox-xor r10, r3, r6, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r6, t0.0  | sbox-xor r6, r5, r9, t1.3
    sbox-xor r4, r7, r4, t2.2  | ld r7, round_keys+68
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+72       | ld r9, round_keys+64
    sbox-xor r7, r3, r7, t3.1  | sbox-xor r9, r6, r9, t1.3
    sbox-xor r8, r6, r8, t3.1  | ld r10, round_keys+76
    sbox-xor r7, r4, r9, t3.1  | sbox-xor r9, r6, r7, t0.0
    sbox-xor r7, r3, r10, t1.3 | sbox-xor r10, r3, r7, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r7, t0.0  | sbox-xor r7, r5, r9, t1.3
    sbox-xor r4, r6, r4, t2.2  | ld r6, round_keys+84
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+88       | ld r9, round_keys+80
    sbox-xor r6, r3, r6, t3.1  | sbox-xor r9, r7, r9, t1.3
    sbox-xor r8, r7, r8, t3.1  | ld r10, round_keys+92
    sbox-xor r6, r4, r9, t3.1  | sbox-xor r9, r7, r6, t0.0
    sbox-xor r6, r3, r10, t1.3 | sbox-xor r10, r3, r6, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r6, t0.0  | sbox-xor r6, r5, r9, t1.3
    sbox-xor r4, r7, r4, t2.2  | ld r7, round_keys+100
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+104      | ld r9, round_keys+96
    sbox-xor r7, r3, r7, t3.1  | sbox-xor r9, r6, r9, t1.3
    sbox-xor r8, r6, r8, t3.1  | ld r10, round_keys+108
    sbox-xor r7, r4, r9, t3.1  | sbox-xor r9, r6, r7, t0.0
    sbox-xor r7, r3, r10, t1.3 | sbox-xor r10, r3, r7, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r7, t0.0  | sbox-xor r7, r5, r9, t1.3
    sbox-xor r4, r6, r4, t2.2  | ld r6, round_keys+116
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+120      | ld r9, round_keys+112
    sbox-xor r6, r3, r6, t3.1  | sbox-xor r9, r7, r9, t1.3
    sbox-xor r8, r7, r8, t3.1  | ld r10, round_keys+124
    sbox-xor r6, r4, r9, t3.1  | sbox-xor r9, r7, r6, t0.0
    sbox-xor r6, r3, r10, t1.3 | sbox-xor r10, r3, r6, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r6, t0.0  | sbox-xor r6, r5, r9, t1.3
    sbox-xor r4, r7, r4, t2.2  | ld r7, round_keys+132
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+136      | ld r9, round_keys+128
    sbox-xor r7, r3, r7, t3.1  | sbox-xor r9, r6, r9, t1.3
    sbox-xor r8, r6, r8, t3.1  | ld r10, round_keys+140
    sbox-xor r7, r4, r9, t3.1  | sbox-xor r9, r6, r7, t0.0
    sbox-xor r7, r3, r10, t1.3 | sbox-xor r10, r3, r7, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r7, t0.0  | sbox-xor r7, r5, r9, t1.3
    sbox-xor r4, r6, r4, t2.2  | ld r6, round_keys+148
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+152      | ld r9, round_keys+144
    sbox-xor r6, r3, r6, t3.1  | sbox-xor r9, r7, r9, t1.3
    sbox-xor r8, r7, r8, t3.1  | ld r10, round_keys+156
    sbox-xor r6, r4, r9, t3.1  | sbox-xor r9, r7, r6, t0.0
    sbox-xor r6, r3, r10, t1.3 | sbox-xor r10, r3, r6, t0.0
    sbox-xor r8, r4, r8, t1.3  | sbox-xor r9, r4, r9, t2.2
    sbox-xor r4, r4, r6, t0.0  | sbox-xor r6, r5, r9, t1.3
    sbox-xor r4, r7, r4, t2.2  | ld r7, round_keys+160
    sbox-xor r3, r3, r8, t2.2  | sbox-xor r4, r5, r4, t3.1
    sbox-xor r3, r5, r10, t2.2 | sbox-xor r5, r5, r3, t0.0
    ld r8, round_keys+164      | ld r9, round_keys+168
    ld r10, round_keys+172     | and r11, r3, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r4, 8, r1
    xor r7, r7, r11            | ldb r11, inverse_box(r12)
    rol-xor r7, r11, 8, r7     | ror-and r11, r5, 16, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r6, 24, r1
    rol-xor r7, r11, 16, r7    | ldb r11, inverse_box(r12)
    rol-xor r7, r11, 24, r7    | and r11, r6, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r3, 8, r1
    xor r8, r8, r11            | ldb r11, inverse_box(r12)
    rol-xor r8, r11, 8, r8     | ror-and r11, r4, 16, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r5, 24, r1
    rol-xor r8, r11, 16, r8    | ldb r11, inverse_box(r12)
    rol-xor r8, r11, 24, r8    | and r11, r5, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r6, 8, r1
    xor r9, r9, r11            | ldb r11, inverse_box(r12)
    rol-xor r9, r11, 8, r9     | ror-and r11, r3, 16, r1
    ldb r11, inverse_box(r11)  | ror-and r12, r4, 24, r1
    rol-xor r9, r11, 16, r9    | ldb r11, inverse_box(r12)
    rol-xor r4, r11, 24, r9    | and r9, r4, r1
    ldb r5, inverse_box(r9)    | ror-and r9, r5, 8, r1
    xor r5, r10, r5            | ldb r9, inverse_box(r9)
    rol-xor r5, r9, 8, r5      | ror-and r6, r6, 16, r1
    ldb r3, inverse_box(r6)    | ror-and r6, r3, 24, r1
    rol-xor r3, r3, 16, r5     | ldb r5, inverse_box(r6)
    rol-xor r3, r5, 24, r3     | st r7, message-16(r2)
    st r8, message-12(r2)      | st r4, message-8(r2)
    st r3, message-4(r2)       | bne r2, r0, loop_1
