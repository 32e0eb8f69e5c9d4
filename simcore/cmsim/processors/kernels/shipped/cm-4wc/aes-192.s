; aes-192 on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher aes-192
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 208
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255
    li r5, 32                    | li r6, -128                  | ld r7, iv                    | ld r8, iv+4
    ld r9, iv+8                  | ld r10, iv+12                | xor r11, 0, 0                | nop
loop_3:
    ld r12, message(r11)         | ld r13, message+4(r11)       | ld r14, message+8(r11)       | ld r15, message+12(r11)
    ld r16, round_keys           | ld r17, round_keys+4         | ld r18, round_keys+8         | ld r19, round_keys+12
    xor-xor r7, r12, r7, r16     | xor-xor r8, r13, r8, r17     | xor-xor r9, r14, r9, r18     | xor-xor r10, r15, r10, r19
    ld r12, round_keys+16        | ld r13, round_keys+20        | ld r14, round_keys+24        | ld r15, round_keys+28
    sbox-xor r12, r7, r12, t0.0  | sbox-xor r13, r9, r13, t1.1  | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r9, r15, t3.3
    sbox-xor r12, r10, r15, t0.0 | sbox-xor r13, r8, r12, t1.1  | sbox-xor r14, r10, r13, t2.2 | sbox-xor r15, r8, r14, t3.3
    sbox-xor r7, r9, r15, t0.0   | sbox-xor r9, r7, r12, t1.1   | sbox-xor r12, r9, r13, t2.2  | sbox-xor r13, r7, r14, t3.3
    sbox-xor r7, r8, r13, t0.0   | sbox-xor r8, r10, r7, t1.1   | sbox-xor r9, r8, r9, t2.2    | sbox-xor r10, r10, r12, t3.3
    ld r12, round_keys+32        | ld r13, round_keys+36        | ld r14, round_keys+60        | ld r15, round_keys+44
    sbox-xor r12, r10, r12, t0.0 | ld r13, round_keys+40        | sbox r16, r8, t2.2           | sbox-xor r17, r10, r13, t3.3
    sbox-xor r15, r7, r17, t0.0  | sbox r17, r7, t1.1           | ld r18, round_keys+48        | sbox-xor r19, r8, r15, t3.3
    sbox-xor r13, r9, r19, t0.0  | xor r19, r6, 0               | nop                          | sbox-xor r20, r7, r13, t3.3
rounds_15:
    .rounds 2 bound 10
    xor-xor r10, r16, r12, r17   | sbox-xor r12, r10, r13, t1.1 | sbox-xor r13, r10, r20, t2.2 | ld r16, round_keys+184(r19)
    sbox-xor r7, r8, r13, t0.0   | sbox-xor r8, r8, r15, t1.1   | sbox-xor r10, r7, r12, t2.2  | sbox-xor r12, r9, r10, t3.3
    ld r8, round_keys+180(r19)   | sbox-xor r13, r10, r16, t1.1 | sbox-xor r15, r9, r8, t2.2   | sbox-xor r16, r10, r18, t3.3
    sbox-xor r7, r12, r16, t0.0  | sbox-xor r8, r9, r7, t1.1    | sbox-xor r9, r10, r8, t2.2   | sbox-xor r13, r15, r13, t3.3
    sbox-xor r9, r10, r14, t0.0  | sbox-xor r10, r8, r9, t1.1   | sbox r14, r15, t2.2          | sbox r16, r8, t3.3
    sbox-xor r7, r15, r10, t0.0  | sbox-xor r9, r15, r7, t1.1   | sbox-xor r10, r12, r13, t2.2 | xor-xor r13, r14, r9, r16
    sbox-xor r8, r8, r10, t0.0   | sbox-xor r9, r12, r13, t1.1  | sbox-xor r10, r8, r9, t2.2   | sbox-xor r7, r12, r7, t3.3
    add r19, r19, r5             | ld r12, round_keys+192(r19)  | ld r13, round_keys+196(r19)  | ld r14, round_keys+220(r19)
    sbox-xor r12, r10, r12, t0.0 | ld r13, round_keys+172(r19)  | sbox r16, r8, t2.2           | sbox-xor r15, r10, r13, t3.3
    sbox-xor r15, r7, r15, t0.0  | sbox r17, r7, t1.1           | ld r13, round_keys+168(r19)  | sbox-xor r18, r8, r13, t3.3
    sbox-xor r13, r9, r18, t0.0  | ld r18, round_keys+176(r19)  | bne r19, 0, rounds_15        | sbox-xor r20, r7, r13, t3.3
    add r11, r11, 16             | sbox-xor r10, r10, r13, t1.1 | sbox-xor r12, r10, r20, t2.2 | xor-xor r13, r16, r12, r17
    sbox-xor r8, r8, r12, t0.0   | sbox-xor r12, r8, r15, t1.1  | ld r13, round_keys+184       | sbox-xor r15, r9, r13, t3.3
    ld r7, round_keys+192        | sbox-xor r8, r9, r8, t1.1    | sbox-xor r10, r7, r10, t2.2  | ld r16, round_keys+180
    sbox-xor r9, r10, r14, t0.0  | sbox-xor r12, r10, r13, t1.1 | sbox-xor r13, r9, r12, t2.2  | sbox-xor r14, r10, r18, t3.3
    sbox-xor r10, r15, r14, t0.0 | ld r12, round_keys+196       | sbox-xor r14, r10, r16, t2.2 | sbox-xor r16, r13, r12, t3.3
    ld r14, round_keys+200       | sbox-xor r17, r8, r14, t1.1  | sbox r18, r13, t2.2          | sbox r19, r8, t3.3
    sbox-xor r9, r13, r17, t0.0  | sbox-xor r10, r13, r10, t1.1 | sbox-xor r13, r15, r16, t2.2 | xor-xor r16, r18, r9, r19
    sbox-xor r9, r8, r13, t0.0   | sbox-xor r10, r15, r16, t1.1 | sbox-xor r13, r8, r10, t2.2  | sbox-xor r15, r15, r9, t3.3
    sbox-and r8, r9, r2, t0.2    | ld r16, round_keys+204       | sbox-and r17, r13, r4, t2.0  | sbox-and r18, r15, r3, t3.1
    xor-xor r7, r7, r17, r18     | sbox-and r17, r10, r1, t1.3  | sbox-and r18, r15, r4, t2.0  | sbox-and r19, r9, r3, t3.1
    sbox-and r8, r10, r2, t0.2   | sbox-and r12, r13, r1, t1.3  | xor-xor r7, r7, r8, r17      | xor-xor r17, r12, r18, r19
    sbox-and r12, r13, r2, t0.2  | xor-xor r8, r17, r8, r12     | sbox-and r17, r9, r4, t2.0   | sbox-and r18, r10, r3, t3.1
    xor-xor r10, r14, r17, r18   | sbox-and r13, r15, r1, t1.3  | sbox-and r14, r10, r4, t2.0  | sbox-and r17, r13, r3, t3.1
    sbox-and r10, r15, r2, t0.2  | sbox-and r12, r9, r1, t1.3   | xor-xor r9, r10, r12, r13    | xor-xor r13, r16, r14, r17
    xor-xor r10, r13, r10, r12   | st r7, message-16(r11)       | st r8, message-12(r11)       | st r9, message-8(r11)
    st r10, message-4(r11)       | bne r11, r0, loop_3          | nop                          | nop
    st r7, iv                    | st r8, iv+4                  | st r9, iv+8                  | st r10, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 208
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
    ld r1, constant_ff000000    | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255
    ld r5, iv                   | ld r6, iv+4                  | ld r7, iv+8                  | ld r8, iv+12
    xor r9, 0, 0                | nop                          | nop                          | nop
loop_3:
    ld r10, message(r9)         | ld r11, message+4(r9)        | ld r12, message+8(r9)        | ld r13, message+12(r9)
    add r9, r9, 16              | ld r14, round_keys           | ld r15, round_keys+4         | ld r16, round_keys+8
    ld r5, round_keys+12        | xor-xor r6, r10, r5, r14     | xor-xor r7, r11, r6, r15     | xor-xor r10, r12, r7, r16
    xor-xor r5, r13, r8, r5     | ld r8, round_keys+16         | ld r11, round_keys+20        | ld r12, round_keys+24
    sbox-xor r8, r6, r8, t0.0   | sbox-xor r11, r10, r11, t1.1 | sbox-xor r12, r6, r12, t2.2  | ld r13, round_keys+28
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+32        | sbox-xor r14, r10, r13, t3.3
    ld r7, round_keys+36        | ld r12, round_keys+40        | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r10, r15, t0.0 | sbox-xor r8, r6, r14, t1.1   | sbox-xor r10, r10, r11, t2.2 | sbox-xor r11, r6, r8, t3.3
    sbox-xor r5, r5, r8, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r8, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r7, r10, r13, t0.0 | sbox-xor r11, r6, r7, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+44
    sbox-xor r7, r8, r11, t0.0  | sbox-xor r11, r8, r7, t1.1   | ld r13, round_keys+48        | sbox-xor r14, r6, r13, t3.3
    ld r8, round_keys+52        | ld r12, round_keys+56        | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r8, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r7, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r7, t3.3
    sbox-xor r5, r5, r7, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r7, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r8, r10, r13, t0.0 | sbox-xor r11, r6, r8, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+60
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+64        | sbox-xor r14, r6, r13, t3.3
    ld r7, round_keys+68        | ld r12, round_keys+72        | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r8, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r8, t3.3
    sbox-xor r5, r5, r8, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r8, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r7, r10, r13, t0.0 | sbox-xor r11, r6, r7, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+76
    sbox-xor r7, r8, r11, t0.0  | sbox-xor r11, r8, r7, t1.1   | ld r13, round_keys+80        | sbox-xor r14, r6, r13, t3.3
    ld r8, round_keys+84        | ld r12, round_keys+88        | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r8, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r7, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r7, t3.3
    sbox-xor r5, r5, r7, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r7, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r8, r10, r13, t0.0 | sbox-xor r11, r6, r8, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+92
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+96        | sbox-xor r14, r6, r13, t3.3
    ld r7, round_keys+100       | ld r12, round_keys+104       | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r8, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r8, t3.3
    sbox-xor r5, r5, r8, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r8, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r7, r10, r13, t0.0 | sbox-xor r11, r6, r7, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+108
    sbox-xor r7, r8, r11, t0.0  | sbox-xor r11, r8, r7, t1.1   | ld r13, round_keys+112       | sbox-xor r14, r6, r13, t3.3
    ld r8, round_keys+116       | ld r12, round_keys+120       | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r8, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r7, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r7, t3.3
    sbox-xor r5, r5, r7, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r7, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r8, r10, r13, t0.0 | sbox-xor r11, r6, r8, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+124
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+128       | sbox-xor r14, r6, r13, t3.3
    ld r7, round_keys+132       | ld r12, round_keys+136       | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r8, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r8, t3.3
    sbox-xor r5, r5, r8, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r8, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r7, r10, r13, t0.0 | sbox-xor r11, r6, r7, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+140
    sbox-xor r7, r8, r11, t0.0  | sbox-xor r11, r8, r7, t1.1   | ld r13, round_keys+144       | sbox-xor r14, r6, r13, t3.3
    ld r8, round_keys+148       | ld r12, round_keys+152       | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r8, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r7, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r7, t3.3
    sbox-xor r5, r5, r7, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r7, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r8, r10, r13, t0.0 | sbox-xor r11, r6, r8, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+156
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+160       | sbox-xor r14, r6, r13, t3.3
    ld r7, round_keys+164       | ld r12, round_keys+168       | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r8, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r8, t3.3
    sbox-xor r5, r5, r8, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r8, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r7, r10, r13, t0.0 | sbox-xor r11, r6, r7, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+172
    sbox-xor r7, r8, r11, t0.0  | sbox-xor r11, r8, r7, t1.1   | ld r13, round_keys+176       | sbox-xor r14, r6, r13, t3.3
    ld r8, round_keys+180       | ld r12, round_keys+184       | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r8, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r7, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r7, t3.3
    sbox-xor r5, r5, r7, t0.0   | sbox-xor r6, r5, r6, t1.1    | sbox-xor r7, r5, r11, t2.2   | sbox-xor r10, r5, r10, t3.3
    sbox-xor r8, r10, r13, t0.0 | sbox-xor r11, r6, r8, t1.1   | sbox-xor r12, r10, r12, t2.2 | ld r13, round_keys+188
    sbox-xor r8, r7, r11, t0.0  | sbox-xor r11, r7, r8, t1.1   | ld r13, round_keys+192       | sbox-xor r14, r6, r13, t3.3
    ld r7, round_keys+196       | ld r12, round_keys+200       | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r7, r12, t3.3
    sbox-xor r6, r6, r15, t0.0  | sbox-xor r8, r10, r14, t1.1  | sbox-xor r10, r6, r11, t2.2  | sbox-xor r11, r10, r8, t3.3
    sbox-xor r8, r5, r8, t0.0   | sbox-xor r10, r5, r6, t1.1   | sbox-xor r11, r5, r11, t2.2  | sbox-xor r14, r5, r10, t3.3
    sbox-and r5, r10, r2, t0.2  | ld r15, round_keys+204       | sbox-and r6, r14, r4, t2.0   | sbox-and r16, r11, r3, t3.1
    xor-xor r6, r13, r6, r16    | sbox-and r13, r8, r1, t1.3   | sbox-and r16, r11, r4, t2.0  | sbox-and r17, r10, r3, t3.1
    sbox-and r6, r8, r2, t0.2   | sbox-and r7, r14, r1, t1.3   | xor-xor r5, r6, r5, r13      | xor-xor r13, r7, r16, r17
    sbox-and r7, r14, r2, t0.2  | xor-xor r6, r13, r6, r7      | sbox-and r13, r10, r4, t2.0  | sbox-and r16, r8, r3, t3.1
    xor-xor r8, r12, r13, r16   | sbox-and r12, r11, r1, t1.3  | sbox-and r13, r8, r4, t2.0   | sbox-and r14, r14, r3, t3.1
    sbox-and r8, r11, r2, t0.2  | sbox-and r10, r10, r1, t1.3  | xor-xor r7, r8, r7, r12      | xor-xor r11, r15, r13, r14
    xor-xor r8, r11, r8, r10    | st r5, message-16(r9)        | st r6, message-12(r9)        | st r7, message-8(r9)
    st r8, message-4(r9)        | bne r9, r0, loop_3           | nop                          | nop
    st r5, iv                   | st r6, iv+4                  | st r7, iv+8                  | st r8, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                   | li r2, 32                    | li r3, -128                  | ld r4, iv
    ld r5, iv+4                  | ld r6, iv+8                  | ld r7, iv+12                 | xor r8, 0, 0
loop_2:
    ld r9, message(r8)           | ld r10, message+4(r8)        | ld r11, message+8(r8)        | ld r12, message+12(r8)
    ld r13, round_keys           | ld r14, round_keys+4         | ld r15, round_keys+8         | ld r16, round_keys+12
    xor r13, r9, r13             | xor r14, r10, r14            | xor r15, r11, r15            | xor r16, r12, r16
    ld r17, round_keys+16        | ld r18, round_keys+20        | ld r19, round_keys+24        | ld r20, round_keys+28
    sbox-xor r17, r13, r17, t0.0 | sbox-xor r18, r15, r18, t1.3 | sbox-xor r19, r13, r19, t2.2 | sbox-xor r20, r15, r20, t3.1
    sbox-xor r17, r14, r18, t0.0 | sbox-xor r18, r16, r19, t1.3 | sbox-xor r19, r14, r20, t2.2 | sbox-xor r20, r16, r17, t3.1
    sbox-xor r13, r15, r18, t0.0 | sbox-xor r15, r13, r19, t1.3 | sbox-xor r17, r15, r20, t2.2 | sbox-xor r18, r13, r17, t3.1
    sbox-xor r13, r16, r15, t0.0 | sbox-xor r14, r14, r17, t1.3 | sbox-xor r15, r16, r18, t2.2 | sbox-xor r16, r14, r13, t3.1
    xor r17, r3, 0               | nop                          | nop                          | nop
rounds_11:
    .rounds 2 bound 10
    sbox r18, r14, t0.0          | sbox r19, r13, t1.3          | sbox r20, r14, t2.2          | ld r21, round_keys+172(r17)
    ld r21, round_keys+164(r17)  | sbox-xor r22, r14, r21, t1.3 | ld r23, round_keys+168(r17)  | sbox r24, r15, t3.1
    sbox r19, r16, t0.0          | sbox-xor r20, r16, r21, t1.3 | xor-xor r21, r23, r19, r20   | sbox-xor r22, r16, r22, t3.1
    sbox-xor r19, r15, r20, t0.0 | ld r20, round_keys+160(r17)  | sbox-xor r21, r15, r22, t2.2 | xor-xor r22, r19, r21, r24
    sbox-xor r15, r13, r21, t0.0 | sbox r16, r15, t1.3          | sbox-xor r18, r16, r18, t2.2 | sbox-xor r20, r13, r20, t3.1
    sbox r16, r15, t0.0          | xor-xor r18, r20, r18, r16   | ld r20, round_keys+188(r17)  | sbox r21, r22, t3.1
    xor-xor r13, r21, r16, r20   | ld r16, round_keys+180(r17)  | sbox-xor r19, r13, r19, t2.2 | ld r20, round_keys+184(r17)
    ld r13, round_keys+176(r17)  | sbox-xor r16, r18, r13, t1.3 | sbox-xor r21, r15, r16, t2.2 | sbox r23, r15, t3.1
    sbox-xor r14, r18, r23, t0.0 | sbox-xor r19, r22, r21, t1.3 | sbox r21, r22, t2.2          | sbox-xor r23, r14, r19, t3.1
    sbox-xor r15, r23, r19, t0.0 | sbox r13, r15, t1.3          | sbox r14, r18, t2.2          | xor-xor r19, r21, r14, r13
    sbox-xor r16, r22, r14, t0.0 | sbox-xor r14, r23, r19, t1.3 | sbox-xor r13, r23, r16, t2.2 | sbox-xor r19, r23, r13, t3.1
    add r17, r17, r2             | xor-xor r16, r19, r16, r20   | bne r17, 0, rounds_11        | sbox-xor r15, r18, r15, t3.1
    add r8, r8, 16               | ld r17, round_keys+192       | ld r18, round_keys+196       | ld r19, round_keys+200
    ld r20, round_keys+204       | and r21, r14, r1             | ror-and r22, r13, 8, r1      | ror-and r23, r16, 16, r1
    ldb r21, inverse_box(r21)    | ldb r22, inverse_box(r22)    | ldb r23, inverse_box(r23)    | ror-and r24, r15, 24, r1
    xor r17, r17, r21            | ldb r21, inverse_box(r24)    | and r24, r15, r1             | ror-and r25, r14, 8, r1
    rol-xor r17, r22, 8, r17     | ldb r22, inverse_box(r24)    | ldb r24, inverse_box(r25)    | ror-and r25, r13, 16, r1
    rol-xor r17, r23, 16, r17    | xor r18, r18, r22            | ldb r22, inverse_box(r25)    | ror-and r23, r16, 24, r1
    rol-xor r17, r21, 24, r17    | rol-xor r18, r24, 8, r18     | ldb r21, inverse_box(r23)    | and r23, r16, r1
    rol-xor r18, r22, 16, r18    | ldb r22, inverse_box(r23)    | ror-and r23, r15, 8, r1      | ror-and r24, r14, 16, r1
    rol-xor r18, r21, 24, r18    | xor r19, r19, r22            | ldb r21, inverse_box(r23)    | ldb r22, inverse_box(r24)
    rol-xor r13, r21, 8, r19     | ror-and r16, r13, 24, r1     | and r19, r13, r1             | ror-and r21, r16, 8, r1
    rol-xor r13, r22, 16, r13    | ldb r16, inverse_box(r16)    | ldb r19, inverse_box(r19)    | ldb r21, inverse_box(r21)
    rol-xor r13, r16, 24, r13    | xor r14, r20, r19            | ror-and r15, r15, 16, r1     | ror-and r16, r14, 24, r1
    rol-xor r4, r21, 8, r14      | ldb r14, inverse_box(r15)    | ldb r15, inverse_box(r16)    | xor r16, r17, r4
    rol-xor r4, r14, 16, r4      | xor r5, r18, r5              | xor r6, r13, r6              | st r16, message-16(r8)
    rol-xor r5, r15, 24, r4      | st r5, message-12(r8)        | st r6, message-8(r8)         | xor r4, r9, 0
    xor r9, r5, r7               | xor r5, r10, 0               | xor r6, r11, 0               | xor r7, r12, 0
    st r9, message-4(r8)         | bne r8, r0, loop_2           | nop                          | nop
    st r4, iv                    | st r5, iv+4                  | st r6, iv+8                  | st r7, iv+12

.kernel ecb encrypt
.context round_keys 208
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255
    li r5, 32                    | li r6, -128                  | xor r7, 0, 0                 | nop
loop_2:
    ld r8, message(r7)           | ld r9, message+4(r7)         | ld r10, message+8(r7)        | ld r11, message+12(r7)
    ld r12, round_keys           | ld r13, round_keys+4         | ld r14, round_keys+8         | ld r15, round_keys+12
    xor r8, r8, r12              | xor r9, r9, r13              | xor r10, r10, r14            | xor r11, r11, r15
    ld r12, round_keys+16        | ld r13, round_keys+20        | ld r14, round_keys+24        | ld r15, round_keys+28
    sbox-xor r12, r8, r12, t0.0  | sbox-xor r13, r10, r13, t1.1 | sbox-xor r14, r8, r14, t2.2  | sbox-xor r15, r10, r15, t3.3
    sbox-xor r12, r11, r15, t0.0 | sbox-xor r13, r9, r12, t1.1  | sbox-xor r14, r11, r13, t2.2 | sbox-xor r15, r9, r14, t3.3
    sbox-xor r8, r10, r15, t0.0  | sbox-xor r10, r8, r12, t1.1  | sbox-xor r12, r10, r13, t2.2 | sbox-xor r13, r8, r14, t3.3
    sbox-xor r8, r9, r13, t0.0   | sbox-xor r9, r11, r8, t1.1   | sbox-xor r10, r9, r10, t2.2  | sbox-xor r11, r11, r12, t3.3
    ld r12, round_keys+32        | ld r13, round_keys+36        | ld r14, round_keys+60        | ld r15, round_keys+44
    sbox-xor r12, r11, r12, t0.0 | ld r13, round_keys+40        | sbox r16, r9, t2.2           | sbox-xor r17, r11, r13, t3.3
    sbox-xor r15, r8, r17, t0.0  | sbox r17, r8, t1.1           | ld r18, round_keys+48        | sbox-xor r19, r9, r15, t3.3
    sbox-xor r13, r10, r19, t0.0 | xor r19, r6, 0               | nop                          | sbox-xor r20, r8, r13, t3.3
rounds_14:
    .rounds 2 bound 10
    xor-xor r11, r16, r12, r17   | sbox-xor r12, r11, r13, t1.1 | sbox-xor r13, r11, r20, t2.2 | ld r16, round_keys+184(r19)
    sbox-xor r8, r9, r13, t0.0   | sbox-xor r9, r9, r15, t1.1   | sbox-xor r11, r8, r12, t2.2  | sbox-xor r12, r10, r11, t3.3
    ld r9, round_keys+180(r19)   | sbox-xor r13, r11, r16, t1.1 | sbox-xor r15, r10, r9, t2.2  | sbox-xor r16, r11, r18, t3.3
    sbox-xor r8, r12, r16, t0.0  | sbox-xor r9, r10, r8, t1.1   | sbox-xor r10, r11, r9, t2.2  | sbox-xor r13, r15, r13, t3.3
    sbox-xor r10, r11, r14, t0.0 | sbox-xor r11, r9, r10, t1.1  | sbox r14, r15, t2.2          | sbox r16, r9, t3.3
    sbox-xor r8, r15, r11, t0.0  | sbox-xor r10, r15, r8, t1.1  | sbox-xor r11, r12, r13, t2.2 | xor-xor r13, r14, r10, r16
    sbox-xor r9, r9, r11, t0.0   | sbox-xor r10, r12, r13, t1.1 | sbox-xor r11, r9, r10, t2.2  | sbox-xor r8, r12, r8, t3.3
    add r19, r19, r5             | ld r12, round_keys+192(r19)  | ld r13, round_keys+196(r19)  | ld r14, round_keys+220(r19)
    sbox-xor r12, r11, r12, t0.0 | ld r13, round_keys+172(r19)  | sbox r16, r9, t2.2           | sbox-xor r15, r11, r13, t3.3
    sbox-xor r15, r8, r15, t0.0  | sbox r17, r8, t1.1           | ld r13, round_keys+168(r19)  | sbox-xor r18, r9, r13, t3.3
    sbox-xor r13, r10, r18, t0.0 | ld r18, round_keys+176(r19)  | bne r19, 0, rounds_14        | sbox-xor r20, r8, r13, t3.3
    add r7, r7, 16               | sbox-xor r11, r11, r13, t1.1 | sbox-xor r12, r11, r20, t2.2 | xor-xor r13, r16, r12, r17
    sbox-xor r9, r9, r12, t0.0   | sbox-xor r12, r9, r15, t1.1  | ld r13, round_keys+184       | sbox-xor r15, r10, r13, t3.3
    ld r8, round_keys+192        | sbox-xor r9, r10, r9, t1.1   | sbox-xor r11, r8, r11, t2.2  | ld r16, round_keys+180
    sbox-xor r10, r11, r14, t0.0 | sbox-xor r12, r11, r13, t1.1 | sbox-xor r13, r10, r12, t2.2 | sbox-xor r14, r11, r18, t3.3
    sbox-xor r11, r15, r14, t0.0 | ld r12, round_keys+196       | sbox-xor r14, r11, r16, t2.2 | sbox-xor r16, r13, r12, t3.3
    ld r14, round_keys+200       | sbox-xor r17, r9, r14, t1.1  | sbox r18, r13, t2.2          | sbox r19, r9, t3.3
    sbox-xor r10, r13, r17, t0.0 | sbox-xor r11, r13, r11, t1.1 | sbox-xor r13, r15, r16, t2.2 | xor-xor r16, r18, r10, r19
    sbox-xor r9, r9, r13, t0.0   | sbox-xor r10, r15, r16, t1.1 | sbox-xor r11, r9, r11, t2.2  | sbox-xor r13, r15, r10, t3.3
    sbox-and r15, r9, r2, t0.2   | ld r16, round_keys+204       | sbox-and r17, r11, r4, t2.0  | sbox-and r18, r13, r3, t3.1
    xor-xor r8, r8, r17, r18     | sbox-and r17, r10, r1, t1.3  | sbox-and r18, r13, r4, t2.0  | sbox-and r19, r9, r3, t3.1
    sbox-and r8, r10, r2, t0.2   | sbox-and r12, r11, r1, t1.3  | xor-xor r15, r8, r15, r17    | xor-xor r17, r12, r18, r19
    sbox-and r8, r11, r2, t0.2   | xor-xor r12, r17, r8, r12    | sbox-and r17, r9, r4, t2.0   | sbox-and r18, r10, r3, t3.1
    xor-xor r10, r14, r17, r18   | sbox-and r11, r13, r1, t1.3  | sbox-and r14, r10, r4, t2.0  | sbox-and r17, r11, r3, t3.1
    sbox-and r8, r13, r2, t0.2   | sbox-and r9, r9, r1, t1.3    | xor-xor r10, r10, r8, r11    | xor-xor r11, r16, r14, r17
    xor-xor r8, r11, r8, r9      | st r15, message-16(r7)       | st r12, message-12(r7)       | st r10, message-8(r7)
    st r8, message-4(r7)         | bne r7, r0, loop_2           | nop                          | nop

.kernel ecb decrypt
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                  | li r2, 32                    | li r3, -128                 | xor r4, 0, 0
loop_1:
    ld r5, message(r4)          | ld r6, message+4(r4)         | ld r7, message+8(r4)        | ld r8, message+12(r4)
    ld r9, round_keys           | ld r10, round_keys+4         | ld r11, round_keys+8        | ld r12, round_keys+12
    xor r5, r5, r9              | xor r6, r6, r10              | xor r7, r7, r11             | xor r8, r8, r12
    ld r9, round_keys+16        | ld r10, round_keys+20        | ld r11, round_keys+24       | ld r12, round_keys+28
    sbox-xor r9, r5, r9, t0.0   | sbox-xor r10, r7, r10, t1.3  | sbox-xor r11, r5, r11, t2.2 | sbox-xor r12, r7, r12, t3.1
    sbox-xor r9, r6, r10, t0.0  | sbox-xor r10, r8, r11, t1.3  | sbox-xor r11, r6, r12, t2.2 | sbox-xor r12, r8, r9, t3.1
    sbox-xor r5, r7, r10, t0.0  | sbox-xor r7, r5, r11, t1.3   | sbox-xor r9, r7, r12, t2.2  | sbox-xor r10, r5, r9, t3.1
    sbox-xor r5, r8, r7, t0.0   | sbox-xor r6, r6, r9, t1.3    | sbox-xor r7, r8, r10, t2.2  | sbox-xor r8, r6, r5, t3.1
    xor r9, r3, 0               | nop                          | nop                         | nop
rounds_10:
    .rounds 2 bound 10
    sbox r10, r6, t0.0          | sbox r11, r5, t1.3           | sbox r12, r6, t2.2          | ld r13, round_keys+172(r9)
    ld r13, round_keys+164(r9)  | sbox-xor r14, r6, r13, t1.3  | ld r15, round_keys+168(r9)  | sbox r16, r7, t3.1
    sbox r11, r8, t0.0          | sbox-xor r12, r8, r13, t1.3  | xor-xor r13, r15, r11, r12  | sbox-xor r14, r8, r14, t3.1
    sbox-xor r11, r7, r12, t0.0 | ld r12, round_keys+160(r9)   | sbox-xor r13, r7, r14, t2.2 | xor-xor r14, r11, r13, r16
    sbox-xor r7, r5, r13, t0.0  | sbox r8, r7, t1.3            | sbox-xor r10, r8, r10, t2.2 | sbox-xor r12, r5, r12, t3.1
    sbox r8, r7, t0.0           | xor-xor r10, r12, r10, r8    | ld r12, round_keys+188(r9)  | sbox r13, r14, t3.1
    xor-xor r5, r13, r8, r12    | ld r8, round_keys+180(r9)    | sbox-xor r11, r5, r11, t2.2 | ld r12, round_keys+184(r9)
    ld r5, round_keys+176(r9)   | sbox-xor r8, r10, r5, t1.3   | sbox-xor r13, r7, r8, t2.2  | sbox r15, r7, t3.1
    sbox-xor r6, r10, r15, t0.0 | sbox-xor r11, r14, r13, t1.3 | sbox r13, r14, t2.2         | sbox-xor r15, r6, r11, t3.1
    sbox-xor r7, r15, r11, t0.0 | sbox r5, r7, t1.3            | sbox r6, r10, t2.2          | xor-xor r11, r13, r6, r5
    sbox-xor r8, r14, r6, t0.0  | sbox-xor r6, r15, r11, t1.3  | sbox-xor r5, r15, r8, t2.2  | sbox-xor r11, r15, r5, t3.1
    add r9, r9, r2              | xor-xor r8, r11, r8, r12     | bne r9, 0, rounds_10        | sbox-xor r7, r10, r7, t3.1
    and r9, r6, r1              | and r10, r7, r1              | and r11, r8, r1             | and r12, r5, r1
    ld r13, round_keys+192      | ld r14, round_keys+196       | ld r15, round_keys+200      | ld r16, round_keys+204
    ldb r9, inverse_box(r9)     | ror-and r10, r5, 8, r1       | ldb r17, inverse_box(r10)   | ror-and r18, r6, 8, r1
    ldb r11, inverse_box(r11)   | ror-and r12, r7, 8, r1       | ldb r19, inverse_box(r12)   | ror-and r20, r8, 8, r1
    xor r9, r13, r9             | ldb r10, inverse_box(r10)    | ror-and r13, r8, 16, r1     | xor r14, r14, r17
    ldb r11, inverse_box(r18)   | ror-and r12, r5, 16, r1      | xor r15, r15, r11           | ldb r17, inverse_box(r12)
    ror-and r16, r6, 16, r1     | xor r18, r16, r19            | ldb r19, inverse_box(r20)   | ror-and r20, r7, 16, r1
    rol-xor r7, r10, 8, r9      | ldb r9, inverse_box(r13)     | ror-and r10, r7, 24, r1     | rol-xor r11, r11, 8, r14
    ldb r8, inverse_box(r12)    | ror-and r12, r8, 24, r1      | rol-xor r13, r17, 8, r15    | ldb r14, inverse_box(r16)
    ror-and r5, r5, 24, r1      | rol-xor r6, r19, 8, r18      | ldb r15, inverse_box(r20)   | ror-and r16, r6, 24, r1
    rol-xor r7, r9, 16, r7      | ldb r8, inverse_box(r10)     | rol-xor r9, r8, 16, r11     | ldb r10, inverse_box(r12)
    rol-xor r5, r14, 16, r13    | ldb r6, inverse_box(r5)      | rol-xor r11, r15, 16, r6    | ldb r12, inverse_box(r16)
    add r4, r4, 16              | rol-xor r5, r8, 24, r7       | rol-xor r6, r10, 24, r9     | rol-xor r7, r6, 24, r5
    rol-xor r5, r12, 24, r11    | st r5, message-16(r4)        | st r6, message-12(r4)       | st r7, message-8(r4)
    st r5, message-4(r4)        | bne r4, r0, loop_1           | nop                         | nop
