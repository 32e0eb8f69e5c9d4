; aes-192 on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ff000000   | ld r2, constant_ff0000      | ld r3, constant_ff00        | li r4, 255                  | li r5, -160                 | ld r6, iv                   | ld r7, iv+4                 | ld r8, iv+8
    ld r9, iv+12               | xor r10, 0, 0               | nop                         | nop                         | nop                         | nop                         | nop                         | nop
loop_2:
    ld r11, message(r10)       | ld r12, message+4(r10)      | ld r13, message+8(r10)      | ld r14, message+12(r10)     | ld r15, round_keys          | ld r16, round_keys+4        | ld r17, round_keys+8        | ld r18, round_keys+12
    xor-xor r6, r11, r6, r15   | xor-xor r7, r12, r7, r16    | xor-xor r8, r13, r8, r17    | xor-xor r9, r14, r9, r18    | ld r11, round_keys+16       | ld r12, round_keys+20       | ld r13, round_keys+28       | ld r14, round_keys+24
    sbox r9, r9, t0.0          | xor r11, r5, 0              | sbox-xor r12, r9, r12, t2.2 | sbox-xor r15, r9, r11, t3.3 | nop                         | sbox r16, r9, t1.1          | sbox r17, r7, t2.2          | sbox r18, r7, t3.3
    sbox-xor r7, r7, r12, t0.0 | sbox-xor r9, r7, r15, t1.1  | sbox-xor r12, r6, r16, t2.2 | sbox-xor r13, r8, r13, t3.3 | nop                         | sbox-xor r15, r6, r9, t1.1  | nop                         | nop
rounds_6:
    .rounds 1 bound 3
    add r11, r11, 16           | ld r6, round_keys+192(r11)  | ld r7, round_keys+196(r11)  | ld r9, round_keys+204(r11)  | sbox-xor r12, r6, r9, t0.0  | xor-xor r13, r18, r12, r14  | xor-xor r14, r15, r13, r17  | sbox-xor r15, r6, r7, t3.3
    sbox r7, r14, t0.0         | sbox r12, r14, t1.1         | sbox-xor r13, r14, r7, t2.2 | ld r14, round_keys+184(r11) | sbox-xor r8, r8, r13, t0.0  | sbox-xor r15, r8, r15, t1.1 | sbox-xor r6, r8, r12, t2.2  | sbox-xor r16, r14, r6, t3.3
    bne r11, 0, rounds_6       | sbox-xor r9, r15, r16, t1.1 | sbox-xor r12, r6, r12, t2.2 | sbox r18, r15, t3.3         | sbox-xor r7, r15, r13, t0.0 | sbox-xor r15, r6, r7, t1.1  | sbox r17, r15, t2.2         | sbox-xor r13, r8, r9, t3.3
    add r10, r10, 16           | ld r6, round_keys+192       | ld r7, round_keys+196       | xor-xor r9, r18, r12, r14   | sbox-xor r11, r6, r9, t0.0  | xor-xor r12, r15, r13, r17  | ld r13, round_keys+200      | sbox-xor r14, r6, r7, t3.3
    sbox-xor r8, r8, r9, t0.0  | sbox-xor r9, r8, r14, t1.1  | sbox-xor r11, r8, r11, t2.2 | ld r12, round_keys+204      | sbox-and r14, r12, r2, t0.2 | sbox-and r15, r12, r1, t1.3 | sbox-and r16, r12, r4, t2.0 | sbox-and r17, r12, r3, t3.1
    sbox-and r18, r8, r2, t0.2 | sbox-and r19, r11, r1, t1.3 | sbox-and r20, r11, r4, t2.0 | sbox-and r21, r9, r3, t3.1  | sbox-and r22, r11, r2, t0.2 | sbox-and r23, r9, r1, t1.3  | sbox-and r24, r9, r4, t2.0  | sbox-and r25, r8, r3, t3.1
    xor-xor r6, r6, r20, r21   | xor-xor r7, r7, r24, r25    | sbox-and r8, r8, r4, t2.0   | sbox-and r9, r11, r3, t3.1  | sbox-and r11, r9, r2, t0.2  | sbox-and r20, r8, r1, t1.3  | nop                         | nop
    xor-xor r6, r6, r18, r15   | xor-xor r7, r7, r14, r19    | xor-xor r8, r13, r8, r17    | xor-xor r9, r12, r16, r9    | nop                         | nop                         | nop                         | nop
    xor-xor r8, r8, r22, r23   | xor-xor r9, r9, r11, r20    | st r6, message-16(r10)      | st r7, message-12(r10)      | nop                         | nop                         | nop                         | nop
    st r8, message-8(r10)      | st r9, message-4(r10)       | bne r10, r0, loop_2         | nop                         | nop                         | nop                         | nop                         | nop
    st r6, iv                  | st r7, iv+4                 | st r8, iv+8                 | st r9, iv+12                | nop                         | nop                         | nop                         | nop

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
    ld r1, constant_ff000000   | ld r2, constant_ff0000     | ld r3, constant_ff00       | li r4, 255                   | ld r5, iv                   | ld r6, iv+4                 | ld r7, iv+8                  | ld r8, iv+12
    xor r9, 0, 0               | nop                        | nop                        | nop                          | nop                         | nop                         | nop                          | nop
loop_2:
    ld r10, message(r9)        | ld r11, message+4(r9)      | ld r12, message+8(r9)      | ld r13, message+12(r9)       | ld r14, round_keys          | ld r15, round_keys+4        | ld r16, round_keys+8         | ld r17, round_keys+12
    xor-xor r5, r10, r5, r14   | xor-xor r6, r11, r6, r15   | xor-xor r7, r12, r7, r16   | xor-xor r8, r13, r8, r17     | ld r10, round_keys+20       | ld r11, round_keys+28       | ld r12, round_keys+16        | ld r13, round_keys+24
    sbox r10, r7, t0.0         | sbox r11, r5, t1.1         | sbox r14, r5, t2.2         | sbox r15, r8, t3.3           | sbox r16, r6, t0.0          | sbox r17, r6, t1.1          | sbox-xor r18, r6, r11, t2.2  | sbox-xor r19, r5, r10, t3.3
    sbox r5, r8, t0.0          | sbox-xor r7, r8, r10, t1.1 | sbox r8, r7, t2.2          | xor-xor r10, r12, r17, r15   | sbox r11, r5, t0.0          | sbox r12, r7, t1.1          | sbox-xor r15, r8, r16, t2.2  | sbox-xor r16, r7, r11, t3.3
    ld r5, round_keys+36       | xor-xor r6, r11, r8, r10   | xor-xor r8, r15, r19, r12  | sbox-xor r10, r6, r14, t3.3  | xor-xor r11, r18, r16, r5   | ld r12, round_keys+44       | ld r14, round_keys+32        | ld r15, round_keys+40
    sbox r7, r8, t0.0          | sbox r10, r6, t1.1         | sbox r12, r6, t2.2         | xor-xor r13, r7, r10, r13    | sbox r16, r11, t0.0         | sbox r17, r8, t1.1          | sbox-xor r18, r8, r12, t2.2  | sbox r19, r11, t3.3
    sbox r5, r13, t0.0         | xor-xor r6, r14, r17, r19  | sbox r7, r13, t2.2         | sbox-xor r10, r13, r10, t3.3 | sbox r13, r6, t0.0          | sbox r14, r13, t1.1         | sbox-xor r17, r11, r7, t2.2  | sbox-xor r19, r6, r5, t3.3
    xor-xor r5, r13, r7, r6    | sbox-xor r6, r11, r5, t1.1 | ld r7, round_keys+52       | xor-xor r8, r17, r19, r14    | xor-xor r10, r18, r10, r16  | ld r11, round_keys+60       | ld r12, round_keys+48        | sbox-xor r13, r8, r12, t3.3
    sbox r6, r8, t0.0          | sbox r11, r5, t1.1         | sbox r13, r5, t2.2         | xor-xor r14, r6, r13, r15    | sbox r15, r10, t0.0         | sbox r16, r8, t1.1          | sbox-xor r17, r8, r11, t2.2  | sbox r18, r10, t3.3
    sbox r6, r14, t0.0         | ld r11, round_keys+56      | sbox r12, r14, t2.2        | xor-xor r14, r12, r16, r18   | sbox r16, r5, t0.0          | sbox r18, r14, t1.1         | sbox-xor r19, r10, r6, t2.2  | sbox-xor r20, r14, r11, t3.3
    xor-xor r5, r16, r12, r14  | sbox-xor r6, r10, r6, t1.1 | ld r7, round_keys+76       | sbox-xor r8, r5, r7, t3.3    | xor-xor r10, r17, r20, r15  | ld r12, round_keys+68       | ld r13, round_keys+64        | sbox-xor r14, r8, r13, t3.3
    sbox r6, r10, t0.0         | xor-xor r8, r19, r8, r18   | xor-xor r11, r6, r14, r11  | ld r14, round_keys+72        | sbox r15, r5, t0.0          | sbox r16, r5, t1.1          | sbox r17, r5, t2.2           | sbox r18, r10, t3.3
    sbox r5, r11, t0.0         | sbox r7, r8, t1.1          | sbox-xor r11, r8, r7, t2.2 | sbox-xor r12, r11, r16, t3.3 | sbox r16, r8, t0.0          | sbox r19, r11, t1.1         | sbox r20, r11, t2.2          | sbox-xor r21, r5, r12, t3.3
    ld r5, round_keys+84       | sbox-xor r6, r10, r5, t1.1 | xor-xor r7, r13, r7, r18   | ld r8, round_keys+80         | xor-xor r10, r11, r12, r6   | ld r11, round_keys+92       | sbox-xor r12, r10, r16, t2.2 | sbox-xor r13, r8, r17, t3.3
    xor-xor r6, r15, r20, r7   | xor-xor r7, r12, r21, r19  | xor-xor r12, r6, r13, r14  | ld r13, round_keys+108       | sbox r14, r10, t0.0         | ld r15, round_keys+88       | ld r16, round_keys+100       | sbox r17, r10, t3.3
    sbox r5, r12, t0.0         | sbox r11, r6, t1.1         | sbox r18, r6, t2.2         | ld r19, round_keys+96        | sbox r20, r7, t0.0          | sbox r21, r7, t1.1          | sbox-xor r22, r7, r11, t2.2  | sbox-xor r23, r6, r5, t3.3
    xor-xor r5, r8, r21, r17   | sbox-xor r6, r10, r5, t1.1 | sbox r7, r12, t2.2         | sbox-xor r8, r12, r11, t3.3  | sbox r10, r6, t0.0          | sbox r11, r12, t1.1         | sbox-xor r12, r10, r20, t2.2 | sbox-xor r17, r7, r18, t3.3
    xor-xor r5, r10, r7, r5    | xor-xor r6, r12, r23, r11  | xor-xor r7, r6, r17, r15   | xor-xor r8, r22, r8, r14     | ld r10, round_keys+104      | ld r11, round_keys+116      | ld r12, round_keys+124       | ld r14, round_keys+112
    sbox r13, r7, t0.0         | sbox r15, r5, t1.1         | sbox r16, r5, t2.2         | sbox r17, r8, t3.3           | sbox r18, r6, t0.0          | sbox r20, r6, t1.1          | sbox-xor r21, r6, r13, t2.2  | sbox-xor r22, r5, r16, t3.3
    sbox r5, r8, t0.0          | sbox-xor r7, r8, r13, t1.1 | sbox r8, r7, t2.2          | xor-xor r13, r19, r20, r17   | sbox r15, r5, t0.0          | sbox r17, r7, t1.1          | sbox-xor r18, r8, r18, t2.2  | sbox-xor r19, r7, r15, t3.3
    ld r5, round_keys+120      | xor-xor r6, r15, r8, r13   | xor-xor r8, r18, r22, r17  | sbox-xor r13, r6, r16, t3.3  | xor-xor r15, r21, r19, r5   | ld r16, round_keys+132      | ld r17, round_keys+140       | ld r18, round_keys+128
    sbox r7, r8, t0.0          | sbox r10, r6, t1.1         | sbox r12, r6, t2.2         | xor-xor r13, r7, r13, r10    | sbox r19, r15, t0.0         | sbox r20, r8, t1.1          | sbox-xor r21, r8, r12, t2.2  | sbox r22, r15, t3.3
    sbox r6, r13, t0.0         | xor-xor r7, r14, r20, r22  | sbox r10, r13, t2.2        | sbox-xor r11, r13, r10, t3.3 | sbox r13, r6, t0.0          | sbox r14, r13, t1.1         | sbox-xor r20, r15, r7, t2.2  | sbox-xor r22, r6, r11, t3.3
    xor-xor r6, r13, r10, r7   | sbox-xor r7, r15, r6, t1.1 | ld r8, round_keys+136      | xor-xor r10, r20, r22, r14   | xor-xor r11, r21, r11, r19  | ld r12, round_keys+148      | ld r13, round_keys+156       | sbox-xor r14, r8, r12, t3.3
    sbox r5, r10, t0.0         | sbox r7, r6, t1.1          | sbox r14, r6, t2.2         | xor-xor r15, r7, r14, r5     | sbox r17, r11, t0.0         | sbox r19, r10, t1.1         | sbox-xor r20, r10, r17, t2.2 | sbox r21, r11, t3.3
    sbox r5, r15, t0.0         | xor-xor r6, r18, r19, r21  | sbox r7, r15, t2.2         | sbox-xor r15, r15, r7, t3.3  | sbox r16, r6, t0.0          | sbox r18, r15, t1.1         | sbox-xor r19, r11, r5, t2.2  | sbox-xor r21, r6, r16, t3.3
    xor-xor r5, r16, r7, r6    | sbox-xor r6, r11, r5, t1.1 | ld r7, round_keys+144      | xor-xor r10, r19, r21, r18   | xor-xor r11, r20, r15, r17  | ld r14, round_keys+152      | ld r15, round_keys+164       | sbox-xor r16, r10, r14, t3.3
    sbox r6, r10, t0.0         | sbox r8, r5, t1.1          | sbox r13, r5, t2.2         | xor-xor r16, r6, r16, r8     | sbox r17, r11, t0.0         | sbox r18, r10, t1.1         | sbox-xor r19, r10, r13, t2.2 | sbox r20, r11, t3.3
    sbox r5, r16, t0.0         | xor-xor r6, r7, r18, r20   | sbox r7, r16, t2.2         | sbox-xor r8, r16, r8, t3.3   | sbox r12, r5, t0.0          | sbox r16, r16, t1.1         | sbox-xor r18, r11, r6, t2.2  | sbox-xor r20, r5, r12, t3.3
    xor-xor r5, r12, r7, r6    | sbox-xor r6, r11, r5, t1.1 | ld r7, round_keys+172      | xor-xor r8, r18, r20, r16    | xor-xor r10, r19, r8, r17   | ld r11, round_keys+160      | ld r12, round_keys+168       | sbox-xor r13, r10, r13, t3.3
    sbox r6, r8, t0.0          | sbox r7, r5, t1.1          | sbox r13, r5, t2.2         | xor-xor r14, r6, r13, r14    | sbox r16, r10, t0.0         | sbox r17, r8, t1.1          | sbox-xor r18, r8, r7, t2.2   | sbox r19, r10, t3.3
    sbox r5, r14, t0.0         | xor-xor r6, r11, r17, r19  | sbox r7, r14, t2.2         | sbox-xor r11, r14, r7, t3.3  | sbox r14, r5, t0.0          | sbox r15, r14, t1.1         | sbox-xor r17, r10, r6, t2.2  | sbox-xor r19, r5, r15, t3.3
    xor-xor r5, r14, r7, r6    | sbox-xor r6, r10, r5, t1.1 | ld r7, round_keys+180      | xor-xor r8, r17, r19, r15    | xor-xor r10, r18, r11, r16  | ld r11, round_keys+188      | ld r13, round_keys+176       | sbox-xor r14, r8, r13, t3.3
    sbox r6, r8, t0.0          | sbox r11, r5, t1.1         | sbox r12, r5, t2.2         | xor-xor r14, r6, r14, r12    | sbox r15, r10, t0.0         | sbox r16, r8, t1.1          | sbox-xor r17, r8, r11, t2.2  | sbox r18, r10, t3.3
    sbox r6, r14, t0.0         | ld r11, round_keys+184     | sbox r13, r14, t2.2        | xor-xor r14, r13, r16, r18   | sbox r16, r5, t0.0          | sbox r18, r14, t1.1         | sbox-xor r19, r10, r6, t2.2  | sbox-xor r20, r14, r11, t3.3
    xor-xor r5, r16, r13, r14  | sbox-xor r6, r10, r6, t1.1 | ld r7, round_keys+196      | sbox-xor r8, r5, r7, t3.3    | xor-xor r10, r17, r20, r15  | ld r12, round_keys+192      | ld r13, round_keys+200       | sbox-xor r14, r8, r12, t3.3
    xor-xor r6, r19, r8, r18   | xor-xor r8, r6, r14, r11   | sbox-and r11, r5, r4, t2.0 | sbox-and r14, r10, r3, t3.1  | ld r15, round_keys+204      | sbox-and r16, r10, r1, t1.3 | sbox-and r17, r10, r4, t2.0  | sbox-and r18, r5, r3, t3.1
    sbox-and r10, r8, r2, t0.2 | sbox-and r19, r5, r1, t1.3 | sbox-and r20, r6, r4, t2.0 | sbox-and r21, r6, r3, t3.1   | sbox-and r22, r10, r2, t0.2 | sbox-and r23, r6, r1, t1.3  | sbox-and r24, r8, r4, t2.0   | sbox-and r25, r8, r3, t3.1
    sbox-and r5, r5, r2, t0.2  | xor-xor r6, r12, r11, r21  | xor-xor r7, r7, r20, r25   | xor-xor r8, r13, r24, r14    | sbox-and r11, r6, r2, t0.2  | sbox-and r12, r8, r1, t1.3  | xor-xor r13, r15, r17, r18   | add r9, r9, 16
    xor-xor r5, r6, r10, r16   | xor-xor r6, r7, r22, r19   | xor-xor r7, r8, r5, r23    | xor-xor r8, r13, r11, r12    | nop                         | nop                         | nop                          | nop
    st r5, message-16(r9)      | st r6, message-12(r9)      | st r7, message-8(r9)       | st r8, message-4(r9)         | bne r9, r0, loop_2          | nop                         | nop                          | nop
    st r5, iv                  | st r6, iv+4                | st r7, iv+8                | st r8, iv+12                 | nop                         | nop                         | nop                          | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                   | li r2, -160                  | ld r3, iv                    | ld r4, iv+4                  | ld r5, iv+8                  | ld r6, iv+12                 | xor r7, 0, 0                 | nop
loop_1:
    ld r8, message(r7)           | ld r9, message+4(r7)         | ld r10, message+8(r7)        | ld r11, message+12(r7)       | ld r12, round_keys           | ld r13, round_keys+4         | ld r14, round_keys+8         | ld r15, round_keys+12
    xor r12, r8, r12             | xor r13, r9, r13             | xor r14, r10, r14            | xor r15, r11, r15            | ld r16, round_keys+16        | ld r17, round_keys+20        | ld r18, round_keys+24        | ld r19, round_keys+28
    sbox r16, r12, t0.0          | xor r18, r2, 0               | sbox-xor r19, r12, r18, t2.2 | sbox r20, r12, t3.1          | nop                          | sbox-xor r21, r13, r16, t1.3 | sbox-xor r22, r13, r19, t2.2 | nop
rounds_4:
    .rounds 1 bound 3
    sbox r14, r13, t0.0          | add r18, r18, 16             | sbox-xor r16, r14, r16, t2.2 | sbox-xor r17, r15, r21, t3.1 | sbox-xor r19, r14, r19, t0.0 | sbox-xor r20, r14, r20, t1.3 | sbox-xor r21, r15, r17, t2.2 | sbox-xor r22, r14, r22, t3.1
    ld r14, round_keys+176(r18)  | ld r17, round_keys+180(r18)  | ld r16, round_keys+184(r18)  | ld r19, round_keys+188(r18)  | xor r12, r16, r17            | sbox-xor r20, r12, r22, t1.3 | xor-xor r13, r21, r20, r14   | sbox-xor r21, r13, r19, t3.1
    sbox r16, r12, t0.0          | sbox-xor r21, r13, r14, t1.3 | sbox-xor r19, r12, r16, t2.2 | bne r18, 0, rounds_4         | sbox-xor r15, r15, r20, t0.0 | sbox-xor r14, r15, r21, t1.3 | sbox-xor r22, r13, r19, t2.2 | sbox r20, r12, t3.1
    sbox-xor r14, r14, r19, t0.0 | ld r16, round_keys+192       | sbox-xor r17, r14, r16, t2.2 | sbox-xor r18, r14, r22, t3.1 | sbox r19, r13, t0.0          | sbox-xor r20, r14, r20, t1.3 | sbox-xor r21, r15, r17, t2.2 | sbox-xor r22, r15, r21, t3.1
    ld r12, round_keys+196       | xor-xor r13, r21, r20, r19   | ld r14, round_keys+204       | sbox-xor r17, r13, r14, t3.1 | xor r18, r17, r22            | sbox-xor r19, r12, r18, t1.3 | ld r20, round_keys+200       | add r7, r7, 16
    and r15, r18, r1             | sbox-xor r17, r15, r17, t1.3 | ror-and r19, r13, 8, r1      | and r21, r13, r1             | sbox-xor r22, r15, r19, t0.0 | ror-and r23, r18, 8, r1      | ror-and r24, r18, 16, r1     | ror-and r25, r13, 16, r1
    and r15, r17, r1             | and r21, r22, r1             | ldb r23, inverse_box(r15)    | ror-and r26, r22, 8, r1      | ldb r27, inverse_box(r21)    | ror-and r28, r17, 8, r1      | ror-and r29, r17, 16, r1     | ldb r30, inverse_box(r23)
    ldb r12, inverse_box(r15)    | ldb r15, inverse_box(r21)    | xor r16, r16, r23            | ldb r19, inverse_box(r26)    | xor r21, r12, r27            | ror-and r23, r22, 16, r1     | ldb r26, inverse_box(r19)    | ldb r27, inverse_box(r28)
    xor r12, r20, r12            | xor r13, r14, r15            | rol-xor r14, r19, 8, r16     | ldb r15, inverse_box(r29)    | ror-and r16, r13, 24, r1     | rol-xor r17, r30, 8, r21     | ldb r19, inverse_box(r23)    | ror-and r20, r17, 24, r1
    rol-xor r12, r26, 8, r12     | ldb r13, inverse_box(r24)    | ror-and r14, r22, 24, r1     | rol-xor r15, r27, 8, r13     | ldb r16, inverse_box(r25)    | ror-and r18, r18, 24, r1     | rol-xor r21, r15, 16, r14    | ldb r22, inverse_box(r16)
    rol-xor r12, r19, 16, r17    | ldb r13, inverse_box(r20)    | rol-xor r14, r13, 16, r12    | ldb r15, inverse_box(r14)    | rol-xor r16, r16, 16, r15    | ldb r17, inverse_box(r18)    | rol-xor r18, r22, 24, r21    | nop
    rol-xor r8, r13, 24, r12     | rol-xor r12, r15, 24, r14    | rol-xor r13, r17, 24, r16    | xor r14, r18, r3             | xor r3, r8, 0                | nop                          | nop                          | nop
    xor r8, r8, r4               | xor r9, r12, r5              | xor r10, r13, r6             | st r14, message-16(r7)       | xor r4, r9, 0                | xor r5, r10, 0               | xor r6, r11, 0               | nop
    st r8, message-12(r7)        | st r9, message-8(r7)         | st r10, message-4(r7)        | bne r7, r0, loop_1           | nop                          | nop                          | nop                          | nop
    st r3, iv                    | st r4, iv+4                  | st r5, iv+8                  | st r6, iv+12                 | nop                          | nop                          | nop                          | nop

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
    ld r1, constant_ff000000   | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255                   | li r5, -160                 | xor r6, 0, 0                | nop                         | nop
loop_1:
    ld r7, message(r6)         | ld r8, message+4(r6)         | ld r9, message+8(r6)         | ld r10, message+12(r6)       | ld r11, round_keys          | ld r12, round_keys+4        | ld r13, round_keys+8        | ld r14, round_keys+12
    xor r7, r7, r11            | xor r8, r8, r12              | xor r9, r9, r13              | xor r10, r10, r14            | ld r11, round_keys+16       | ld r12, round_keys+20       | ld r13, round_keys+28       | ld r14, round_keys+24
    sbox r10, r10, t0.0        | xor r11, r5, 0               | sbox-xor r12, r10, r12, t2.2 | sbox-xor r15, r10, r11, t3.3 | nop                         | sbox r16, r10, t1.1         | sbox r17, r8, t2.2          | sbox r18, r8, t3.3
    sbox-xor r8, r8, r12, t0.0 | sbox-xor r10, r8, r15, t1.1  | sbox-xor r12, r7, r16, t2.2  | sbox-xor r13, r9, r13, t3.3  | nop                         | sbox-xor r15, r7, r10, t1.1 | nop                         | nop
rounds_5:
    .rounds 1 bound 3
    add r11, r11, 16           | ld r7, round_keys+192(r11)   | ld r8, round_keys+196(r11)   | ld r10, round_keys+204(r11)  | sbox-xor r12, r7, r10, t0.0 | xor-xor r13, r18, r12, r14  | xor-xor r14, r15, r13, r17  | sbox-xor r15, r7, r8, t3.3
    sbox r8, r14, t0.0         | sbox r12, r14, t1.1          | sbox-xor r13, r14, r8, t2.2  | ld r14, round_keys+184(r11)  | sbox-xor r9, r9, r13, t0.0  | sbox-xor r15, r9, r15, t1.1 | sbox-xor r7, r9, r12, t2.2  | sbox-xor r16, r14, r7, t3.3
    bne r11, 0, rounds_5       | sbox-xor r10, r15, r16, t1.1 | sbox-xor r12, r7, r12, t2.2  | sbox r18, r15, t3.3          | sbox-xor r8, r15, r13, t0.0 | sbox-xor r15, r7, r8, t1.1  | sbox r17, r15, t2.2         | sbox-xor r13, r9, r10, t3.3
    add r6, r6, 16             | ld r7, round_keys+192        | ld r8, round_keys+196        | xor-xor r10, r18, r12, r14   | sbox-xor r11, r7, r10, t0.0 | xor-xor r12, r15, r13, r17  | ld r13, round_keys+200      | sbox-xor r14, r7, r8, t3.3
    sbox-xor r9, r9, r10, t0.0 | sbox-xor r10, r9, r14, t1.1  | sbox-xor r11, r9, r11, t2.2  | ld r12, round_keys+204       | sbox-and r14, r12, r2, t0.2 | sbox-and r15, r12, r1, t1.3 | sbox-and r16, r12, r4, t2.0 | sbox-and r17, r12, r3, t3.1
    sbox-and r18, r9, r2, t0.2 | sbox-and r19, r11, r1, t1.3  | sbox-and r20, r11, r4, t2.0  | sbox-and r21, r10, r3, t3.1  | sbox-and r22, r11, r2, t0.2 | sbox-and r23, r10, r1, t1.3 | sbox-and r24, r10, r4, t2.0 | sbox-and r25, r9, r3, t3.1
    xor-xor r7, r7, r20, r21   | xor-xor r8, r8, r24, r25     | sbox-and r9, r9, r4, t2.0    | sbox-and r10, r11, r3, t3.1  | sbox-and r11, r10, r2, t0.2 | sbox-and r20, r9, r1, t1.3  | nop                         | nop
    xor-xor r7, r7, r18, r15   | xor-xor r8, r8, r14, r19     | xor-xor r9, r13, r9, r17     | xor-xor r10, r12, r16, r10   | nop                         | nop                         | nop                         | nop
    xor-xor r7, r9, r22, r23   | xor-xor r8, r10, r11, r20    | st r7, message-16(r6)        | st r8, message-12(r6)        | nop                         | nop                         | nop                         | nop
    st r7, message-8(r6)       | st r8, message-4(r6)         | bne r6, r0, loop_1           | nop                          | nop                         | nop                         | nop                         | nop

.kernel ecb decrypt
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                 | li r2, -160                | xor r3, 0, 0                | nop                         | nop                         | nop                         | nop                         | nop
loop_1:
    ld r4, message(r3)         | ld r5, message+4(r3)       | ld r6, message+8(r3)        | ld r7, message+12(r3)       | ld r8, round_keys           | ld r9, round_keys+4         | ld r10, round_keys+8        | ld r11, round_keys+12
    xor r4, r4, r8             | xor r5, r5, r9             | xor r6, r6, r10             | xor r7, r7, r11             | ld r8, round_keys+16        | ld r9, round_keys+20        | ld r10, round_keys+24       | ld r11, round_keys+28
    sbox r8, r4, t0.0          | xor r10, r2, 0             | sbox-xor r11, r4, r10, t2.2 | sbox r12, r4, t3.1          | nop                         | sbox-xor r13, r5, r8, t1.3  | sbox-xor r14, r5, r11, t2.2 | nop
rounds_4:
    .rounds 1 bound 3
    sbox r6, r5, t0.0          | add r10, r10, 16           | sbox-xor r8, r6, r8, t2.2   | sbox-xor r9, r7, r13, t3.1  | sbox-xor r11, r6, r11, t0.0 | sbox-xor r12, r6, r12, t1.3 | sbox-xor r13, r7, r9, t2.2  | sbox-xor r14, r6, r14, t3.1
    ld r6, round_keys+176(r10) | ld r9, round_keys+180(r10) | ld r8, round_keys+184(r10)  | ld r11, round_keys+188(r10) | xor r4, r8, r9              | sbox-xor r12, r4, r14, t1.3 | xor-xor r5, r13, r12, r6    | sbox-xor r13, r5, r11, t3.1
    sbox r8, r4, t0.0          | sbox-xor r13, r5, r6, t1.3 | sbox-xor r11, r4, r8, t2.2  | bne r10, 0, rounds_4        | sbox-xor r7, r7, r12, t0.0  | sbox-xor r6, r7, r13, t1.3  | sbox-xor r14, r5, r11, t2.2 | sbox r12, r4, t3.1
    sbox-xor r6, r6, r11, t0.0 | ld r8, round_keys+192      | sbox-xor r9, r6, r8, t2.2   | sbox-xor r10, r6, r14, t3.1 | sbox r11, r5, t0.0          | sbox-xor r12, r6, r12, t1.3 | sbox-xor r13, r7, r9, t2.2  | sbox-xor r14, r7, r13, t3.1
    ld r4, round_keys+196      | xor-xor r5, r13, r12, r11  | ld r6, round_keys+204       | sbox-xor r9, r5, r6, t3.1   | xor r10, r9, r14            | sbox-xor r11, r4, r10, t1.3 | ld r12, round_keys+200      | add r3, r3, 16
    and r7, r10, r1            | sbox-xor r9, r7, r9, t1.3  | ror-and r11, r5, 8, r1      | and r13, r5, r1             | sbox-xor r14, r7, r11, t0.0 | ror-and r15, r10, 8, r1     | ror-and r16, r10, 16, r1    | ror-and r17, r5, 16, r1
    and r7, r9, r1             | and r13, r14, r1           | ldb r15, inverse_box(r7)    | ror-and r18, r14, 8, r1     | ldb r19, inverse_box(r13)   | ror-and r20, r9, 8, r1      | ror-and r21, r9, 16, r1     | ldb r22, inverse_box(r15)
    ldb r4, inverse_box(r7)    | ldb r7, inverse_box(r13)   | xor r8, r8, r15             | ldb r11, inverse_box(r18)   | xor r13, r4, r19            | ror-and r15, r14, 16, r1    | ldb r18, inverse_box(r11)   | ldb r19, inverse_box(r20)
    xor r4, r12, r4            | xor r5, r6, r7             | rol-xor r6, r11, 8, r8      | ldb r7, inverse_box(r21)    | ror-and r8, r5, 24, r1      | rol-xor r9, r22, 8, r13     | ldb r11, inverse_box(r15)   | ror-and r12, r9, 24, r1
    rol-xor r4, r18, 8, r4     | ldb r5, inverse_box(r16)   | ror-and r6, r14, 24, r1     | rol-xor r7, r19, 8, r5      | ldb r8, inverse_box(r17)    | ror-and r10, r10, 24, r1    | rol-xor r13, r7, 16, r6     | ldb r14, inverse_box(r8)
    rol-xor r4, r11, 16, r9    | ldb r5, inverse_box(r12)   | rol-xor r6, r5, 16, r4      | ldb r7, inverse_box(r6)     | rol-xor r8, r8, 16, r7      | ldb r9, inverse_box(r10)    | rol-xor r10, r14, 24, r13   | nop
    rol-xor r4, r5, 24, r4     | rol-xor r5, r7, 24, r6     | rol-xor r6, r9, 24, r8      | st r10, message-16(r3)      | nop                         | nop                         | nop                         | nop
    st r4, message-12(r3)      | st r5, message-8(r3)       | st r6, message-4(r3)        | bne r3, r0, loop_1          | nop                         | nop                         | nop                         | nop
