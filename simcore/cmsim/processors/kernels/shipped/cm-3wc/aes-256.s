; aes-256 on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher aes-256
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 240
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00
    li r4, 255                   | li r5, 32                    | li r6, -160
    ld r7, iv                    | ld r8, iv+4                  | ld r9, iv+8
    ld r10, iv+12                | xor r11, 0, 0                | nop
loop_4:
    ld r12, message(r11)         | ld r13, message+4(r11)       | ld r14, message+8(r11)
    ld r15, message+12(r11)      | ld r16, round_keys           | ld r17, round_keys+4
    ld r7, round_keys+8          | ld r12, round_keys+12        | xor-xor r16, r12, r7, r16
    xor-xor r7, r13, r8, r17     | xor-xor r8, r14, r9, r7      | xor-xor r9, r15, r10, r12
    ld r10, round_keys+16        | ld r12, round_keys+20        | ld r13, round_keys+24
    ld r10, round_keys+28        | sbox-xor r12, r16, r10, t0.0 | sbox-xor r14, r8, r12, t1.1
    sbox-xor r10, r16, r13, t2.2 | sbox-xor r12, r8, r10, t3.3  | sbox-xor r13, r7, r12, t1.1
    sbox-xor r10, r9, r14, t2.2  | sbox-xor r12, r7, r10, t3.3  | sbox-xor r14, r9, r12, t0.0
    sbox-xor r8, r8, r13, t2.2   | sbox-xor r10, r16, r10, t3.3 | sbox-xor r12, r8, r12, t0.0
    sbox-xor r8, r16, r14, t1.1  | sbox-xor r10, r9, r8, t3.3   | sbox-xor r13, r7, r10, t0.0
    sbox-xor r7, r9, r12, t1.1   | sbox-xor r8, r7, r8, t2.2    | ld r9, round_keys+36
    ld r9, round_keys+40         | ld r12, round_keys+44        | sbox-xor r14, r7, r9, t1.1
    sbox-xor r9, r13, r9, t3.3   | ld r14, round_keys+56        | sbox-xor r15, r13, r14, t0.0
    sbox-xor r9, r8, r9, t1.1    | ld r16, round_keys+52        | ld r17, round_keys+32
    sbox-xor r9, r10, r15, t3.3  | sbox-xor r15, r10, r9, t2.2  | sbox-xor r17, r13, r17, t1.1
    sbox-xor r9, r8, r9, t2.2    | sbox-xor r15, r7, r15, t0.0  | ld r18, round_keys+48
    sbox r19, r9, t1.1           | xor r20, r6, 0               | nop
rounds_21:
    .rounds 2 bound 14
    sbox-xor r16, r10, r17, t0.0 | sbox r17, r15, t3.3          | sbox-xor r21, r15, r16, t1.1
    sbox-xor r16, r8, r16, t3.3  | sbox-xor r21, r9, r21, t0.0  | sbox r22, r9, t2.2
    sbox-xor r9, r7, r16, t2.2   | sbox-xor r10, r10, r12, t1.1 | sbox r12, r9, t3.3
    sbox-xor r8, r8, r10, t0.0   | sbox r10, r9, t2.2           | sbox-xor r16, r9, r22, t1.1
    add r20, r20, r5             | sbox-xor r7, r7, r8, t3.3    | xor-xor r8, r14, r10, r12
    sbox-xor r8, r13, r7, t2.2   | ld r10, round_keys+188(r20)  | sbox-xor r7, r15, r8, t0.0
    sbox r12, r8, t3.3           | sbox-xor r13, r9, r18, t0.0  | sbox-xor r7, r8, r7, t1.1
    xor-xor r10, r19, r12, r13   | sbox-xor r12, r8, r21, t2.2  | xor-xor r13, r17, r16, r10
    sbox-xor r10, r15, r10, t2.2 | sbox-xor r13, r9, r12, t3.3  | sbox-xor r8, r8, r13, t0.0
    ld r9, round_keys+196(r20)   | ld r14, round_keys+200(r20)  | ld r12, round_keys+204(r20)
    sbox-xor r9, r7, r9, t1.1    | sbox-xor r15, r13, r14, t3.3 | ld r14, round_keys+216(r20)
    sbox-xor r9, r13, r9, t0.0   | sbox-xor r15, r8, r15, t1.1  | ld r16, round_keys+212(r20)
    ld r9, round_keys+192(r20)   | sbox-xor r15, r10, r9, t3.3  | sbox-xor r17, r10, r15, t2.2
    sbox-xor r17, r13, r9, t1.1  | sbox-xor r9, r8, r15, t2.2   | sbox-xor r15, r7, r17, t0.0
    ld r18, round_keys+208(r20)  | sbox r19, r9, t1.1           | bne r20, 0, rounds_21
    add r11, r11, 16             | sbox-xor r17, r10, r17, t0.0 | sbox r20, r15, t3.3
    sbox-xor r16, r15, r16, t1.1 | sbox-xor r17, r8, r17, t3.3  | sbox r21, r9, t2.2
    sbox-xor r10, r9, r16, t0.0  | sbox-xor r12, r7, r17, t2.2  | sbox-xor r16, r10, r12, t1.1
    sbox r8, r9, t3.3            | sbox-xor r9, r8, r16, t0.0   | sbox r16, r12, t2.2
    sbox-xor r7, r12, r21, t1.1  | sbox-xor r8, r7, r9, t3.3    | xor-xor r9, r14, r16, r8
    sbox-xor r8, r13, r8, t2.2   | ld r9, round_keys+220        | sbox-xor r13, r15, r9, t0.0
    sbox r13, r8, t3.3           | sbox-xor r14, r12, r18, t0.0 | sbox-xor r16, r8, r13, t1.1
    xor-xor r7, r19, r13, r14    | sbox-xor r9, r8, r10, t2.2   | xor-xor r10, r20, r7, r9
    sbox-xor r9, r15, r7, t2.2   | sbox-xor r10, r12, r9, t3.3  | sbox-xor r12, r8, r10, t0.0
    ld r7, round_keys+224        | ld r8, round_keys+228        | ld r13, round_keys+232
    ld r14, round_keys+236       | sbox-and r15, r9, r4, t2.0   | sbox-and r17, r10, r3, t3.1
    xor-xor r7, r7, r15, r17     | sbox-and r15, r16, r2, t0.2  | sbox-and r17, r12, r1, t1.3
    xor-xor r7, r7, r15, r17     | sbox-and r15, r10, r4, t2.0  | sbox-and r17, r16, r3, t3.1
    xor-xor r8, r8, r15, r17     | sbox-and r15, r12, r2, t0.2  | sbox-and r17, r9, r1, t1.3
    xor-xor r8, r8, r15, r17     | sbox-and r15, r16, r4, t2.0  | sbox-and r17, r12, r3, t3.1
    xor-xor r13, r13, r15, r17   | sbox-and r15, r9, r2, t0.2   | sbox-and r17, r10, r1, t1.3
    xor-xor r9, r13, r15, r17    | sbox-and r12, r12, r4, t2.0  | sbox-and r13, r9, r3, t3.1
    xor-xor r10, r14, r12, r13   | sbox-and r12, r10, r2, t0.2  | sbox-and r13, r16, r1, t1.3
    xor-xor r10, r10, r12, r13   | st r7, message-16(r11)       | st r8, message-12(r11)
    st r9, message-8(r11)        | st r10, message-4(r11)       | bne r11, r0, loop_4
    st r7, iv                    | st r8, iv+4                  | st r9, iv+8
    st r10, iv+12                | nop                          | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 240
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00
    li r4, 255                   | ld r5, iv                    | ld r6, iv+4
    ld r7, iv+8                  | ld r8, iv+12                 | xor r9, 0, 0
loop_3:
    ld r10, message(r9)          | ld r11, message+4(r9)        | ld r12, message+8(r9)
    ld r13, message+12(r9)       | add r9, r9, 16               | ld r14, round_keys
    ld r15, round_keys+4         | ld r16, round_keys+8         | ld r17, round_keys+12
    xor-xor r5, r10, r5, r14     | xor-xor r6, r11, r6, r15     | xor-xor r7, r12, r7, r16
    xor-xor r8, r13, r8, r17     | ld r10, round_keys+16        | ld r11, round_keys+20
    ld r10, round_keys+24        | ld r12, round_keys+28        | sbox-xor r13, r5, r10, t0.0
    sbox-xor r10, r7, r11, t1.1  | sbox-xor r11, r5, r10, t2.2  | sbox-xor r12, r7, r12, t3.3
    sbox-xor r10, r6, r13, t1.1  | sbox-xor r11, r8, r10, t2.2  | sbox-xor r13, r6, r11, t3.3
    sbox-xor r10, r8, r12, t0.0  | sbox-xor r11, r7, r10, t2.2  | sbox-xor r12, r5, r11, t3.3
    sbox-xor r5, r7, r13, t0.0   | sbox-xor r7, r5, r10, t1.1   | sbox-xor r10, r8, r11, t3.3
    sbox-xor r5, r6, r12, t0.0   | sbox-xor r6, r8, r5, t1.1    | sbox-xor r7, r6, r7, t2.2
    ld r8, round_keys+36         | ld r11, round_keys+40        | ld r12, round_keys+44
    sbox-xor r8, r6, r8, t1.1    | sbox-xor r11, r5, r11, t3.3  | ld r13, round_keys+56
    sbox-xor r8, r5, r8, t0.0    | sbox-xor r11, r7, r11, t1.1  | ld r14, round_keys+52
    ld r8, round_keys+32         | sbox-xor r11, r10, r8, t3.3  | sbox-xor r15, r10, r11, t2.2
    sbox-xor r8, r5, r8, t1.1    | sbox-xor r11, r7, r11, t2.2  | sbox-xor r15, r6, r15, t0.0
    ld r8, round_keys+48         | sbox r16, r11, t1.1          | sbox-xor r17, r10, r8, t0.0
    sbox r14, r15, t3.3          | sbox-xor r18, r15, r14, t1.1 | sbox r19, r11, t2.2
    sbox-xor r10, r7, r17, t3.3  | sbox-xor r12, r11, r18, t0.0 | sbox-xor r17, r10, r12, t1.1
    sbox-xor r7, r6, r10, t2.2   | sbox r10, r11, t3.3          | sbox-xor r11, r7, r17, t0.0
    sbox r6, r7, t2.2            | sbox-xor r11, r7, r19, t1.1  | sbox-xor r17, r6, r11, t3.3
    xor-xor r5, r13, r6, r10     | sbox-xor r6, r5, r17, t2.2   | ld r10, round_keys+60
    sbox-xor r5, r15, r5, t0.0   | sbox r12, r6, t3.3           | sbox-xor r13, r6, r12, t2.2
    sbox-xor r5, r7, r8, t0.0    | sbox-xor r8, r6, r5, t1.1    | xor-xor r10, r14, r11, r10
    xor-xor r5, r16, r12, r5     | sbox-xor r6, r7, r13, t3.3   | sbox-xor r7, r6, r10, t0.0
    sbox-xor r5, r15, r5, t2.2   | ld r10, round_keys+68        | ld r11, round_keys+72
    ld r10, round_keys+76        | sbox-xor r11, r8, r10, t1.1  | sbox-xor r12, r6, r11, t3.3
    ld r11, round_keys+88        | sbox-xor r12, r6, r11, t0.0  | sbox-xor r13, r7, r12, t1.1
    ld r12, round_keys+84        | ld r14, round_keys+64        | sbox-xor r15, r5, r12, t3.3
    sbox-xor r13, r5, r13, t2.2  | sbox-xor r14, r6, r14, t1.1  | ld r16, round_keys+80
    sbox-xor r10, r7, r15, t2.2  | sbox-xor r13, r8, r13, t0.0  | sbox-xor r15, r5, r10, t1.1
    sbox r5, r10, t1.1           | sbox-xor r14, r5, r14, t0.0  | sbox r17, r13, t3.3
    sbox-xor r12, r13, r12, t1.1 | sbox-xor r14, r7, r14, t3.3  | sbox r18, r10, t2.2
    sbox-xor r10, r10, r12, t0.0 | sbox-xor r12, r8, r14, t2.2  | sbox r14, r10, t3.3
    sbox-xor r7, r7, r15, t0.0   | sbox r15, r12, t2.2          | sbox-xor r18, r12, r18, t1.1
    sbox-xor r7, r8, r7, t3.3    | xor-xor r8, r11, r15, r14    | ld r11, round_keys+92
    sbox-xor r6, r6, r7, t2.2    | sbox-xor r7, r13, r8, t0.0   | xor-xor r8, r17, r18, r11
    sbox r7, r6, t3.3            | sbox-xor r11, r12, r16, t0.0 | sbox-xor r14, r6, r7, t1.1
    xor-xor r5, r5, r7, r11      | sbox-xor r6, r6, r10, t2.2   | sbox-xor r7, r6, r8, t0.0
    sbox-xor r5, r13, r5, t2.2   | sbox-xor r6, r12, r6, t3.3   | ld r8, round_keys+100
    ld r8, round_keys+104        | ld r10, round_keys+108       | sbox-xor r11, r14, r8, t1.1
    sbox-xor r8, r6, r8, t3.3    | ld r11, round_keys+120       | sbox-xor r12, r6, r11, t0.0
    sbox-xor r8, r7, r8, t1.1    | ld r13, round_keys+116       | ld r15, round_keys+96
    sbox-xor r8, r5, r12, t3.3   | sbox-xor r12, r5, r8, t2.2   | sbox-xor r15, r6, r15, t1.1
    sbox-xor r8, r7, r8, t2.2    | sbox-xor r12, r14, r12, t0.0 | ld r16, round_keys+112
    sbox r15, r8, t1.1           | sbox-xor r17, r5, r15, t0.0  | sbox r18, r12, t3.3
    sbox-xor r13, r12, r13, t1.1 | sbox-xor r17, r7, r17, t3.3  | sbox r19, r8, t2.2
    sbox-xor r5, r8, r13, t0.0   | sbox-xor r10, r14, r17, t2.2 | sbox-xor r13, r5, r10, t1.1
    sbox r7, r8, t3.3            | sbox-xor r8, r7, r13, t0.0   | sbox r13, r10, t2.2
    sbox-xor r7, r10, r19, t1.1  | sbox-xor r8, r14, r8, t3.3   | xor-xor r11, r11, r13, r7
    sbox-xor r6, r6, r8, t2.2    | ld r8, round_keys+124        | sbox-xor r11, r12, r11, t0.0
    sbox r11, r6, t3.3           | sbox-xor r13, r10, r16, t0.0 | sbox-xor r14, r6, r11, t1.1
    xor-xor r5, r15, r11, r13    | sbox-xor r7, r6, r5, t2.2    | xor-xor r8, r18, r7, r8
    sbox-xor r5, r12, r5, t2.2   | sbox-xor r6, r10, r7, t3.3   | sbox-xor r7, r6, r8, t0.0
    ld r8, round_keys+132        | ld r10, round_keys+136       | ld r11, round_keys+140
    sbox-xor r8, r14, r8, t1.1   | sbox-xor r10, r6, r10, t3.3  | ld r12, round_keys+152
    sbox-xor r8, r6, r8, t0.0    | sbox-xor r10, r7, r10, t1.1  | ld r13, round_keys+148
    ld r8, round_keys+128        | sbox-xor r10, r5, r8, t3.3   | sbox-xor r15, r5, r10, t2.2
    sbox-xor r8, r6, r8, t1.1    | sbox-xor r10, r7, r10, t2.2  | sbox-xor r15, r14, r15, t0.0
    ld r8, round_keys+144        | sbox r16, r10, t1.1          | sbox-xor r17, r5, r8, t0.0
    sbox r13, r15, t3.3          | sbox-xor r18, r15, r13, t1.1 | sbox r19, r10, t2.2
    sbox-xor r5, r7, r17, t3.3   | sbox-xor r11, r10, r18, t0.0 | sbox-xor r17, r5, r11, t1.1
    sbox-xor r5, r14, r5, t2.2   | sbox r7, r10, t3.3           | sbox-xor r10, r7, r17, t0.0
    sbox r10, r5, t2.2           | sbox-xor r14, r5, r19, t1.1  | sbox-xor r17, r14, r10, t3.3
    xor-xor r6, r12, r10, r7     | sbox-xor r7, r6, r17, t2.2   | ld r10, round_keys+156
    sbox-xor r6, r15, r6, t0.0   | sbox r11, r7, t3.3           | sbox-xor r12, r7, r11, t2.2
    sbox-xor r6, r5, r8, t0.0    | sbox-xor r8, r7, r6, t1.1    | xor-xor r10, r13, r14, r10
    xor-xor r5, r16, r11, r6     | sbox-xor r6, r5, r12, t3.3   | sbox-xor r7, r7, r10, t0.0
    sbox-xor r5, r15, r5, t2.2   | ld r10, round_keys+164       | ld r11, round_keys+168
    ld r10, round_keys+172       | sbox-xor r11, r8, r10, t1.1  | sbox-xor r12, r6, r11, t3.3
    ld r11, round_keys+184       | sbox-xor r12, r6, r11, t0.0  | sbox-xor r13, r7, r12, t1.1
    ld r12, round_keys+180       | ld r14, round_keys+160       | sbox-xor r15, r5, r12, t3.3
    sbox-xor r13, r5, r13, t2.2  | sbox-xor r14, r6, r14, t1.1  | ld r16, round_keys+176
    sbox-xor r10, r7, r15, t2.2  | sbox-xor r13, r8, r13, t0.0  | sbox-xor r15, r5, r10, t1.1
    sbox r5, r10, t1.1           | sbox-xor r14, r5, r14, t0.0  | sbox r17, r13, t3.3
    sbox-xor r12, r13, r12, t1.1 | sbox-xor r14, r7, r14, t3.3  | sbox r18, r10, t2.2
    sbox-xor r10, r10, r12, t0.0 | sbox-xor r12, r8, r14, t2.2  | sbox r14, r10, t3.3
    sbox-xor r7, r7, r15, t0.0   | sbox r15, r12, t2.2          | sbox-xor r18, r12, r18, t1.1
    sbox-xor r7, r8, r7, t3.3    | xor-xor r8, r11, r15, r14    | ld r11, round_keys+188
    sbox-xor r6, r6, r7, t2.2    | sbox-xor r7, r13, r8, t0.0   | xor-xor r8, r17, r18, r11
    sbox r7, r6, t3.3            | sbox-xor r11, r12, r16, t0.0 | sbox-xor r14, r6, r7, t1.1
    xor-xor r5, r5, r7, r11      | sbox-xor r6, r6, r10, t2.2   | sbox-xor r7, r6, r8, t0.0
    sbox-xor r5, r13, r5, t2.2   | sbox-xor r6, r12, r6, t3.3   | ld r8, round_keys+196
    ld r8, round_keys+200        | ld r10, round_keys+204       | sbox-xor r11, r14, r8, t1.1
    sbox-xor r8, r6, r8, t3.3    | ld r11, round_keys+216       | sbox-xor r12, r6, r11, t0.0
    sbox-xor r8, r7, r8, t1.1    | ld r13, round_keys+212       | ld r15, round_keys+192
    sbox-xor r8, r5, r12, t3.3   | sbox-xor r12, r5, r8, t2.2   | sbox-xor r15, r6, r15, t1.1
    sbox-xor r8, r7, r8, t2.2    | sbox-xor r12, r14, r12, t0.0 | ld r16, round_keys+208
    sbox r15, r8, t1.1           | sbox-xor r17, r5, r15, t0.0  | sbox r18, r12, t3.3
    sbox-xor r13, r12, r13, t1.1 | sbox-xor r17, r7, r17, t3.3  | sbox r19, r8, t2.2
    sbox-xor r5, r8, r13, t0.0   | sbox-xor r10, r14, r17, t2.2 | sbox-xor r13, r5, r10, t1.1
    sbox r7, r8, t3.3            | sbox-xor r8, r7, r13, t0.0   | sbox r13, r10, t2.2
    sbox-xor r7, r10, r19, t1.1  | sbox-xor r8, r14, r8, t3.3   | xor-xor r11, r11, r13, r7
    sbox-xor r6, r6, r8, t2.2    | ld r8, round_keys+220        | sbox-xor r11, r12, r11, t0.0
    sbox r11, r6, t3.3           | sbox-xor r13, r10, r16, t0.0 | sbox-xor r14, r6, r11, t1.1
    xor-xor r5, r15, r11, r13    | sbox-xor r7, r6, r5, t2.2    | xor-xor r8, r18, r7, r8
    sbox-xor r7, r12, r5, t2.2   | sbox-xor r8, r10, r7, t3.3   | sbox-xor r10, r6, r8, t0.0
    ld r5, round_keys+224        | ld r6, round_keys+228        | ld r11, round_keys+232
    ld r12, round_keys+236       | sbox-and r13, r7, r4, t2.0   | sbox-and r15, r8, r3, t3.1
    xor-xor r5, r5, r13, r15     | sbox-and r13, r14, r2, t0.2  | sbox-and r15, r10, r1, t1.3
    xor-xor r5, r5, r13, r15     | sbox-and r13, r8, r4, t2.0   | sbox-and r15, r14, r3, t3.1
    xor-xor r6, r6, r13, r15     | sbox-and r13, r10, r2, t0.2  | sbox-and r15, r7, r1, t1.3
    xor-xor r6, r6, r13, r15     | sbox-and r13, r14, r4, t2.0  | sbox-and r15, r10, r3, t3.1
    xor-xor r11, r11, r13, r15   | sbox-and r13, r7, r2, t0.2   | sbox-and r15, r8, r1, t1.3
    xor-xor r7, r11, r13, r15    | sbox-and r10, r10, r4, t2.0  | sbox-and r11, r7, r3, t3.1
    xor-xor r8, r12, r10, r11    | sbox-and r10, r8, r2, t0.2   | sbox-and r11, r14, r1, t1.3
    xor-xor r8, r8, r10, r11     | st r5, message-16(r9)        | st r6, message-12(r9)
    st r7, message-8(r9)         | st r8, message-4(r9)         | bne r9, r0, loop_3
    st r5, iv                    | st r6, iv+4                  | st r7, iv+8
    st r8, iv+12                 | nop                          | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 240
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                   | li r2, 32                    | li r3, -192
    ld r4, iv                    | ld r5, iv+4                  | ld r6, iv+8
    ld r7, iv+12                 | xor r8, 0, 0                 | nop
loop_3:
    ld r9, message(r8)           | ld r10, message+4(r8)        | ld r11, message+8(r8)
    ld r12, message+12(r8)       | ld r13, round_keys           | ld r14, round_keys+4
    ld r13, round_keys+8         | ld r15, round_keys+12        | xor r16, r9, r13
    xor r13, r10, r14            | xor r14, r11, r13            | xor r15, r12, r15
    ld r17, round_keys+16        | ld r18, round_keys+20        | ld r19, round_keys+24
    ld r17, round_keys+28        | sbox-xor r18, r16, r17, t0.0 | sbox-xor r20, r14, r18, t1.3
    sbox-xor r17, r16, r19, t2.2 | sbox-xor r19, r14, r17, t3.1 | sbox-xor r20, r13, r20, t0.0
    sbox-xor r17, r15, r18, t3.1 | sbox-xor r18, r15, r17, t1.3 | sbox-xor r19, r13, r19, t2.2
    sbox-xor r14, r14, r17, t2.2 | sbox-xor r17, r16, r20, t3.1 | sbox-xor r18, r14, r18, t0.0
    sbox-xor r16, r16, r19, t1.3 | sbox-xor r17, r15, r17, t2.2 | sbox-xor r18, r13, r18, t3.1
    sbox-xor r13, r13, r14, t1.3 | sbox-xor r14, r15, r16, t0.0 | xor r15, r3, 0
rounds_14:
    .rounds 2 bound 14
    add r15, r15, r2             | ld r16, round_keys+224(r15)  | ld r19, round_keys+228(r15)
    ld r20, round_keys+200(r15)  | ld r21, round_keys+204(r15)  | sbox r22, r18, t2.2
    sbox r23, r18, t1.3          | sbox r24, r14, t3.1          | sbox r25, r14, t2.2
    sbox-xor r20, r18, r20, t0.0 | ld r26, round_keys+212(r15)  | ld r27, round_keys+216(r15)
    sbox-xor r20, r17, r20, t3.1 | ld r28, round_keys+208(r15)  | ld r29, round_keys+220(r15)
    sbox-xor r18, r13, r22, t0.0 | sbox-xor r20, r14, r20, t1.3 | sbox-xor r21, r18, r21, t3.1
    xor-xor r16, r16, r24, r18   | sbox-xor r18, r17, r19, t0.0 | sbox-xor r19, r13, r21, t1.3
    sbox-xor r14, r17, r16, t1.3 | sbox-xor r16, r13, r20, t2.2 | sbox-xor r19, r14, r19, t0.0
    sbox-xor r17, r17, r19, t2.2 | sbox-xor r19, r16, r27, t0.0 | sbox-xor r20, r16, r29, t3.1
    sbox-xor r13, r13, r18, t3.1 | sbox-xor r18, r14, r19, t2.2 | sbox-xor r19, r14, r20, t1.3
    xor-xor r13, r23, r25, r13   | sbox r18, r14, t0.0          | sbox-xor r20, r17, r18, t1.3
    sbox r19, r17, t3.1          | sbox-xor r21, r16, r26, t1.3 | sbox-xor r22, r13, r19, t2.2
    sbox-xor r16, r16, r28, t2.2 | sbox-xor r18, r13, r18, t1.3 | sbox-xor r21, r13, r21, t0.0
    xor-xor r13, r19, r18, r16   | sbox-xor r16, r17, r21, t2.2 | sbox-xor r18, r13, r20, t3.1
    sbox-xor r17, r14, r16, t3.1 | sbox-xor r14, r17, r22, t0.0 | bne r15, 0, rounds_14
    add r8, r8, 16               | ld r15, round_keys+224       | ld r16, round_keys+228
    ld r19, round_keys+232       | ld r20, round_keys+236       | and r21, r13, r1
    ldb r21, inverse_box(r21)    | ror-and r22, r14, 8, r1      | ror-and r23, r18, 16, r1
    xor r15, r15, r21            | ldb r21, inverse_box(r22)    | ldb r22, inverse_box(r23)
    rol-xor r15, r21, 8, r15     | ror-and r21, r17, 24, r1     | and r23, r17, r1
    rol-xor r15, r22, 16, r15    | ldb r21, inverse_box(r21)    | ldb r22, inverse_box(r23)
    rol-xor r15, r21, 24, r15    | xor r16, r16, r22            | ror-and r21, r13, 8, r1
    ldb r21, inverse_box(r21)    | ror-and r22, r14, 16, r1     | ror-and r23, r18, 24, r1
    rol-xor r16, r21, 8, r16     | ldb r21, inverse_box(r22)    | ldb r22, inverse_box(r23)
    rol-xor r16, r21, 16, r16    | and r21, r18, r1             | ror-and r23, r17, 8, r1
    rol-xor r16, r22, 24, r16    | ldb r21, inverse_box(r21)    | ldb r22, inverse_box(r23)
    xor r19, r19, r21            | ror-and r21, r13, 16, r1     | ror-and r23, r14, 24, r1
    rol-xor r19, r22, 8, r19     | ldb r21, inverse_box(r21)    | ldb r22, inverse_box(r23)
    rol-xor r14, r21, 16, r19    | and r18, r14, r1             | ror-and r19, r18, 8, r1
    rol-xor r14, r22, 24, r14    | ldb r18, inverse_box(r18)    | ldb r19, inverse_box(r19)
    xor r13, r20, r18            | ror-and r17, r17, 16, r1     | ror-and r18, r13, 24, r1
    rol-xor r13, r19, 8, r13     | ldb r17, inverse_box(r17)    | ldb r18, inverse_box(r18)
    rol-xor r4, r17, 16, r13     | xor r5, r15, r4              | xor r13, r16, r5
    rol-xor r4, r18, 24, r4      | xor r5, r14, r6              | st r5, message-16(r8)
    xor r4, r4, r7               | st r13, message-12(r8)       | st r5, message-8(r8)
    st r4, message-4(r8)         | xor r4, r9, 0                | xor r5, r10, 0
    xor r6, r11, 0               | xor r7, r12, 0               | bne r8, r0, loop_3
    st r4, iv                    | st r5, iv+4                  | st r6, iv+8
    st r7, iv+12                 | nop                          | nop

.kernel ecb encrypt
.context round_keys 240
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00
    li r4, 255                   | li r5, 32                    | li r6, -160
    xor r7, 0, 0                 | nop                          | nop
loop_3:
    ld r8, message(r7)           | ld r9, message+4(r7)         | ld r10, message+8(r7)
    ld r11, message+12(r7)       | ld r12, round_keys           | ld r13, round_keys+4
    ld r8, round_keys+8          | ld r12, round_keys+12        | xor r14, r8, r12
    xor r8, r9, r13              | xor r9, r10, r8              | xor r10, r11, r12
    ld r11, round_keys+16        | ld r12, round_keys+20        | ld r13, round_keys+24
    ld r11, round_keys+28        | sbox-xor r12, r14, r11, t0.0 | sbox-xor r15, r9, r12, t1.1
    sbox-xor r11, r14, r13, t2.2 | sbox-xor r12, r9, r11, t3.3  | sbox-xor r13, r8, r12, t1.1
    sbox-xor r11, r10, r15, t2.2 | sbox-xor r12, r8, r11, t3.3  | sbox-xor r15, r10, r12, t0.0
    sbox-xor r9, r9, r13, t2.2   | sbox-xor r11, r14, r11, t3.3 | sbox-xor r12, r9, r12, t0.0
    sbox-xor r9, r14, r15, t1.1  | sbox-xor r11, r10, r9, t3.3  | sbox-xor r13, r8, r11, t0.0
    sbox-xor r8, r10, r12, t1.1  | sbox-xor r9, r8, r9, t2.2    | ld r10, round_keys+36
    ld r10, round_keys+40        | ld r12, round_keys+44        | sbox-xor r14, r8, r10, t1.1
    sbox-xor r10, r13, r10, t3.3 | ld r14, round_keys+56        | sbox-xor r15, r13, r14, t0.0
    sbox-xor r10, r9, r10, t1.1  | ld r16, round_keys+52        | ld r17, round_keys+32
    sbox-xor r10, r11, r15, t3.3 | sbox-xor r15, r11, r10, t2.2 | sbox-xor r17, r13, r17, t1.1
    sbox-xor r10, r9, r10, t2.2  | sbox-xor r15, r8, r15, t0.0  | ld r18, round_keys+48
    sbox r19, r10, t1.1          | xor r20, r6, 0               | nop
rounds_20:
    .rounds 2 bound 14
    sbox-xor r16, r11, r17, t0.0 | sbox r17, r15, t3.3          | sbox-xor r21, r15, r16, t1.1
    sbox-xor r16, r9, r16, t3.3  | sbox-xor r21, r10, r21, t0.0 | sbox r22, r10, t2.2
    sbox-xor r10, r8, r16, t2.2  | sbox-xor r11, r11, r12, t1.1 | sbox r12, r10, t3.3
    sbox-xor r9, r9, r11, t0.0   | sbox r11, r10, t2.2          | sbox-xor r16, r10, r22, t1.1
    add r20, r20, r5             | sbox-xor r8, r8, r9, t3.3    | xor-xor r9, r14, r11, r12
    sbox-xor r9, r13, r8, t2.2   | ld r11, round_keys+188(r20)  | sbox-xor r8, r15, r9, t0.0
    sbox r12, r9, t3.3           | sbox-xor r13, r10, r18, t0.0 | sbox-xor r8, r9, r8, t1.1
    xor-xor r11, r19, r12, r13   | sbox-xor r12, r9, r21, t2.2  | xor-xor r13, r17, r16, r11
    sbox-xor r11, r15, r11, t2.2 | sbox-xor r13, r10, r12, t3.3 | sbox-xor r9, r9, r13, t0.0
    ld r10, round_keys+196(r20)  | ld r14, round_keys+200(r20)  | ld r12, round_keys+204(r20)
    sbox-xor r10, r8, r10, t1.1  | sbox-xor r15, r13, r14, t3.3 | ld r14, round_keys+216(r20)
    sbox-xor r10, r13, r10, t0.0 | sbox-xor r15, r9, r15, t1.1  | ld r16, round_keys+212(r20)
    ld r10, round_keys+192(r20)  | sbox-xor r15, r11, r10, t3.3 | sbox-xor r17, r11, r15, t2.2
    sbox-xor r17, r13, r10, t1.1 | sbox-xor r10, r9, r15, t2.2  | sbox-xor r15, r8, r17, t0.0
    ld r18, round_keys+208(r20)  | sbox r19, r10, t1.1          | bne r20, 0, rounds_20
    add r7, r7, 16               | sbox-xor r17, r11, r17, t0.0 | sbox r20, r15, t3.3
    sbox-xor r16, r15, r16, t1.1 | sbox-xor r17, r9, r17, t3.3  | sbox r21, r10, t2.2
    sbox-xor r11, r10, r16, t0.0 | sbox-xor r12, r8, r17, t2.2  | sbox-xor r16, r11, r12, t1.1
    sbox r9, r10, t3.3           | sbox-xor r10, r9, r16, t0.0  | sbox r16, r12, t2.2
    sbox-xor r8, r12, r21, t1.1  | sbox-xor r9, r8, r10, t3.3   | xor-xor r10, r14, r16, r9
    sbox-xor r9, r13, r9, t2.2   | ld r10, round_keys+220       | sbox-xor r13, r15, r10, t0.0
    sbox r13, r9, t3.3           | sbox-xor r14, r12, r18, t0.0 | sbox-xor r16, r9, r13, t1.1
    xor-xor r8, r19, r13, r14    | sbox-xor r10, r9, r11, t2.2  | xor-xor r11, r20, r8, r10
    sbox-xor r8, r15, r8, t2.2   | sbox-xor r9, r12, r10, t3.3  | sbox-xor r10, r9, r11, t0.0
    ld r11, round_keys+224       | ld r12, round_keys+228       | ld r13, round_keys+232
    ld r14, round_keys+236       | sbox-and r15, r8, r4, t2.0   | sbox-and r17, r9, r3, t3.1
    xor-xor r11, r11, r15, r17   | sbox-and r15, r16, r2, t0.2  | sbox-and r17, r10, r1, t1.3
    xor-xor r11, r11, r15, r17   | sbox-and r15, r9, r4, t2.0   | sbox-and r17, r16, r3, t3.1
    xor-xor r12, r12, r15, r17   | sbox-and r15, r10, r2, t0.2  | sbox-and r17, r8, r1, t1.3
    xor-xor r12, r12, r15, r17   | sbox-and r15, r16, r4, t2.0  | sbox-and r17, r10, r3, t3.1
    xor-xor r13, r13, r15, r17   | sbox-and r15, r8, r2, t0.2   | sbox-and r17, r9, r1, t1.3
    xor-xor r8, r13, r15, r17    | sbox-and r10, r10, r4, t2.0  | sbox-and r13, r8, r3, t3.1
    xor-xor r9, r14, r10, r13    | sbox-and r10, r9, r2, t0.2   | sbox-and r13, r16, r1, t1.3
    xor-xor r9, r9, r10, r13     | st r11, message-16(r7)       | st r12, message-12(r7)
    st r8, message-8(r7)         | st r9, message-4(r7)         | bne r7, r0, loop_3

.kernel ecb decrypt
.context round_keys 240
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                   | li r2, 32                   | li r3, -192
    xor r4, 0, 0                 | nop                         | nop
loop_2:
    ld r5, message(r4)           | ld r6, message+4(r4)        | ld r7, message+8(r4)
    ld r8, message+12(r4)        | ld r9, round_keys           | ld r10, round_keys+4
    ld r5, round_keys+8          | ld r9, round_keys+12        | xor r11, r5, r9
    xor r5, r6, r10              | xor r6, r7, r5              | xor r7, r8, r9
    ld r8, round_keys+16         | ld r9, round_keys+20        | ld r10, round_keys+24
    ld r8, round_keys+28         | sbox-xor r9, r11, r8, t0.0  | sbox-xor r12, r6, r9, t1.3
    sbox-xor r8, r11, r10, t2.2  | sbox-xor r10, r6, r8, t3.1  | sbox-xor r12, r5, r12, t0.0
    sbox-xor r8, r7, r9, t3.1    | sbox-xor r9, r7, r8, t1.3   | sbox-xor r10, r5, r10, t2.2
    sbox-xor r6, r6, r8, t2.2    | sbox-xor r8, r11, r12, t3.1 | sbox-xor r9, r6, r9, t0.0
    sbox-xor r8, r11, r10, t1.3  | sbox-xor r9, r7, r8, t2.2   | sbox-xor r10, r5, r9, t3.1
    sbox-xor r5, r5, r6, t1.3    | sbox-xor r6, r7, r8, t0.0   | xor r7, r3, 0
rounds_13:
    .rounds 2 bound 14
    add r7, r7, r2               | ld r8, round_keys+224(r7)   | ld r11, round_keys+228(r7)
    ld r12, round_keys+200(r7)   | ld r13, round_keys+204(r7)  | sbox r14, r10, t2.2
    sbox r15, r10, t1.3          | sbox r16, r6, t3.1          | sbox r17, r6, t2.2
    sbox-xor r12, r10, r12, t0.0 | ld r18, round_keys+212(r7)  | ld r19, round_keys+216(r7)
    sbox-xor r12, r9, r12, t3.1  | ld r20, round_keys+208(r7)  | ld r21, round_keys+220(r7)
    sbox-xor r10, r5, r14, t0.0  | sbox-xor r12, r6, r12, t1.3 | sbox-xor r13, r10, r13, t3.1
    xor-xor r8, r8, r16, r10     | sbox-xor r10, r9, r11, t0.0 | sbox-xor r11, r5, r13, t1.3
    sbox-xor r6, r9, r8, t1.3    | sbox-xor r8, r5, r12, t2.2  | sbox-xor r11, r6, r11, t0.0
    sbox-xor r9, r9, r11, t2.2   | sbox-xor r11, r8, r19, t0.0 | sbox-xor r12, r8, r21, t3.1
    sbox-xor r5, r5, r10, t3.1   | sbox-xor r10, r6, r11, t2.2 | sbox-xor r11, r6, r12, t1.3
    xor-xor r5, r15, r17, r5     | sbox r10, r6, t0.0          | sbox-xor r12, r9, r10, t1.3
    sbox r11, r9, t3.1           | sbox-xor r13, r8, r18, t1.3 | sbox-xor r14, r5, r11, t2.2
    sbox-xor r8, r8, r20, t2.2   | sbox-xor r10, r5, r10, t1.3 | sbox-xor r13, r5, r13, t0.0
    xor-xor r5, r11, r10, r8     | sbox-xor r8, r9, r13, t2.2  | sbox-xor r10, r5, r12, t3.1
    sbox-xor r9, r6, r8, t3.1    | sbox-xor r6, r9, r14, t0.0  | bne r7, 0, rounds_13
    add r4, r4, 16               | ld r7, round_keys+224       | ld r8, round_keys+228
    ld r11, round_keys+232       | ld r12, round_keys+236      | and r13, r5, r1
    ldb r13, inverse_box(r13)    | ror-and r14, r6, 8, r1      | ror-and r15, r10, 16, r1
    xor r7, r7, r13              | ldb r13, inverse_box(r14)   | ldb r14, inverse_box(r15)
    rol-xor r7, r13, 8, r7       | ror-and r13, r9, 24, r1     | and r15, r9, r1
    rol-xor r7, r14, 16, r7      | ldb r13, inverse_box(r13)   | ldb r14, inverse_box(r15)
    rol-xor r7, r13, 24, r7      | xor r8, r8, r14             | ror-and r13, r5, 8, r1
    ldb r13, inverse_box(r13)    | ror-and r14, r6, 16, r1     | ror-and r15, r10, 24, r1
    rol-xor r8, r13, 8, r8       | ldb r13, inverse_box(r14)   | ldb r14, inverse_box(r15)
    rol-xor r8, r13, 16, r8      | and r13, r10, r1            | ror-and r15, r9, 8, r1
    rol-xor r8, r14, 24, r8      | ldb r13, inverse_box(r13)   | ldb r14, inverse_box(r15)
    xor r11, r11, r13            | ror-and r13, r5, 16, r1     | ror-and r15, r6, 24, r1
    rol-xor r11, r14, 8, r11     | ldb r13, inverse_box(r13)   | ldb r14, inverse_box(r15)
    rol-xor r6, r13, 16, r11     | and r10, r6, r1             | ror-and r11, r10, 8, r1
    rol-xor r6, r14, 24, r6      | ldb r10, inverse_box(r10)   | ldb r11, inverse_box(r11)
    xor r5, r12, r10             | ror-and r9, r9, 16, r1      | ror-and r10, r5, 24, r1
    rol-xor r5, r11, 8, r5       | ldb r9, inverse_box(r9)     | ldb r10, inverse_box(r10)
    rol-xor r5, r9, 16, r5       | st r7, message-16(r4)       | st r8, message-12(r4)
    rol-xor r5, r10, 24, r5      | st r6, message-8(r4)        | nop
    st r5, message-4(r4)         | bne r4, r0, loop_2          | nop
