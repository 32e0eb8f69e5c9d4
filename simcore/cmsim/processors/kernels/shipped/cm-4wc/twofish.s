; twofish on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -96                 | ld r2, iv                   | ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0                | nop                        | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)        | ld r9, message+8(r6)       | ld r10, message+12(r6)
    ld r11, round_keys         | ld r12, round_keys+4        | ld r13, round_keys+8       | ld r14, round_keys+12
    xor-xor r2, r7, r2, r11    | xor-xor r3, r8, r3, r12     | xor-xor r4, r9, r4, r13    | xor-xor r5, r10, r5, r14
    sbox r7, r3, t0.3          | sbox r8, r3, t1.0           | ld r9, round_keys+36       | sbox r10, r3, t3.2
    sbox r8, r2, t0.0          | ld r11, round_keys+32       | sbox-xor r12, r3, r8, t2.1 | sbox r13, r2, t3.3
    xor-xor r5, r7, r12, r10   | sbox-xor r7, r2, r8, t1.1   | sbox-xor r8, r2, r13, t2.2 | rol r10, r5, 1
    xor-add r5, r8, r7, r5     | add r7, r5, r9              | ld r8, round_keys+44       | ld r9, round_keys+40
    add r3, r5, r11            | add-xor r5, r5, r7, r10     | rol r7, r3, 1              | xor r10, r1, 0
    sbox r3, r5, t0.3          | xor-ror r4, r4, r3, 1       | sbox r11, r5, t2.1         | sbox r12, r5, t3.2
    sbox r11, r4, t0.0         | sbox-xor r13, r5, r11, t1.0 | sbox r14, r4, t2.2         | nop
    sbox-xor r3, r5, r12, t0.3 | sbox-xor r11, r4, r11, t1.1 | xor-xor r12, r3, r12, r13  | sbox-xor r14, r4, r14, t3.3
    xor-add r3, r11, r14, r12  | xor-add r8, r13, r3, r8     | nop                        | nop
    add r3, r3, r9             | add-xor r7, r3, r8, r7      | nop                        | nop
rounds_15:
    .rounds 2 bound 10
    sbox r3, r7, t0.3          | sbox r8, r7, t1.0           | xor-ror r2, r2, r3, 1      | sbox r9, r7, t3.2
    sbox r8, r2, t0.0          | sbox r11, r2, t1.1          | sbox-xor r12, r7, r8, t2.1 | sbox r13, r2, t3.3
    ld r3, round_keys+148(r10) | xor r8, r8, r11             | sbox-xor r9, r2, r13, t2.2 | xor-xor r11, r3, r12, r9
    ld r3, round_keys+144(r10) | xor-add r5, r9, r8, r11     | add r8, r11, r3            | rol r9, r5, 1
    add r3, r5, r3             | add-xor r5, r5, r8, r9      | ld r8, round_keys+156(r10) | nop
    sbox r3, r5, t0.3          | xor-ror r4, r4, r3, 1       | sbox r9, r5, t2.1          | sbox r11, r5, t3.2
    sbox r9, r4, t0.0          | sbox-xor r12, r5, r9, t1.0  | sbox r13, r4, t2.2         | sbox r14, r4, t3.3
    sbox-xor r3, r5, r11, t0.3 | sbox-xor r9, r4, r9, t1.1   | xor r11, r13, r14          | xor-xor r13, r3, r11, r12
    ld r3, round_keys+152(r10) | xor-add r7, r9, r11, r13    | xor-add r8, r12, r3, r8    | rol r9, r7, 1
    add r10, r10, 16           | add r3, r7, r3              | add-xor r7, r7, r8, r9     | bne r10, 0, rounds_15
    add r6, r6, 16             | xor-ror r8, r2, r3, 1       | ld r2, round_keys+16       | ld r3, round_keys+20
    ld r4, round_keys+24       | ld r5, round_keys+28        | xor r2, r4, r2             | xor r3, r5, r3
    xor r4, r8, r4             | xor r5, r7, r5              | st r2, message-16(r6)      | st r3, message-12(r6)
    st r4, message-8(r6)       | st r5, message-4(r6)        | bne r6, r0, loop_2         | nop
    st r2, iv                  | st r3, iv+4                 | st r4, iv+8                | st r5, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    ld r1, iv                  | ld r2, iv+4                 | ld r3, iv+8                  | ld r4, iv+12
    xor r5, 0, 0               | nop                         | nop                          | nop
loop_2:
    ld r6, message(r5)         | ld r7, message+4(r5)        | ld r8, message+8(r5)         | ld r9, message+12(r5)
    add r5, r5, 16             | ld r10, round_keys          | ld r11, round_keys+4         | ld r12, round_keys+8
    ld r1, round_keys+12       | xor-xor r2, r6, r1, r10     | xor-xor r3, r7, r2, r11      | xor-xor r6, r8, r3, r12
    sbox r1, r3, t0.3          | sbox r4, r3, t1.0           | xor-xor r7, r9, r4, r1       | sbox r8, r3, t3.2
    sbox r4, r2, t0.0          | ld r9, round_keys+36        | sbox-xor r10, r3, r4, t2.1   | sbox r11, r2, t3.3
    xor-xor r1, r1, r10, r8    | sbox-xor r4, r2, r4, t1.1   | sbox-xor r8, r2, r11, t2.2   | ld r10, round_keys+32
    xor-add r1, r8, r4, r1     | add r4, r1, r9              | rol r7, r7, 1                | ld r8, round_keys+44
    add r1, r1, r10            | add-xor r3, r1, r4, r7      | ld r4, round_keys+40         | rol r7, r3, 1
    sbox r1, r3, t0.3          | xor-ror r6, r6, r1, 1       | sbox r9, r3, t2.1            | sbox r10, r3, t3.2
    sbox r9, r6, t0.0          | sbox-xor r11, r3, r9, t1.0  | sbox r12, r6, t2.2           | ld r13, round_keys+52
    sbox-xor r1, r3, r10, t0.3 | sbox-xor r9, r6, r9, t1.1   | xor-xor r10, r1, r10, r11    | sbox-xor r12, r6, r12, t3.3
    xor-add r1, r9, r12, r10   | xor-add r3, r11, r1, r8     | ld r8, round_keys+48         | rol r9, r3, 1
    add r1, r1, r4             | add-xor r3, r1, r3, r7      | ld r4, round_keys+60         | ld r7, round_keys+56
    sbox r1, r3, t0.3          | sbox r2, r3, t1.0           | xor-ror r10, r2, r1, 1       | sbox r11, r3, t3.2
    sbox r2, r10, t0.0         | rol r3, r3, 1               | sbox-xor r12, r3, r2, t2.1   | sbox r14, r10, t3.3
    xor-xor r1, r1, r12, r11   | sbox-xor r2, r10, r2, t1.1  | sbox-xor r11, r10, r14, t2.2 | ld r12, round_keys+68
    xor-add r1, r11, r2, r1    | add r2, r1, r13             | ld r11, round_keys+64        | ld r13, round_keys+76
    add r1, r1, r8             | add-xor r2, r1, r2, r9      | ld r8, round_keys+72         | ld r9, round_keys+84
    sbox r1, r2, t0.3          | xor-ror r6, r6, r1, 1       | sbox r14, r2, t2.1           | sbox r15, r2, t3.2
    sbox r14, r6, t0.0         | sbox-xor r16, r2, r14, t1.0 | sbox r17, r6, t2.2           | rol r18, r2, 1
    sbox-xor r1, r2, r15, t0.3 | sbox-xor r2, r6, r14, t1.1  | xor-xor r14, r1, r15, r16    | sbox-xor r15, r6, r17, t3.3
    xor-add r1, r2, r15, r14   | xor-add r2, r16, r1, r4     | ld r4, round_keys+80         | ld r14, round_keys+92
    add r1, r1, r7             | add-xor r2, r1, r2, r3      | ld r3, round_keys+88         | nop
    sbox r1, r2, t0.3          | sbox r7, r2, t1.0           | xor-ror r10, r10, r1, 1      | sbox r15, r2, t3.2
    sbox r2, r10, t0.0         | rol r7, r2, 1               | sbox-xor r16, r2, r7, t2.1   | sbox r17, r10, t3.3
    xor-xor r1, r1, r16, r15   | sbox-xor r2, r10, r2, t1.1  | sbox-xor r15, r10, r17, t2.2 | ld r16, round_keys+100
    xor-add r1, r15, r2, r1    | add r2, r1, r12             | ld r12, round_keys+96        | ld r15, round_keys+108
    add r1, r1, r11            | add-xor r2, r1, r2, r18     | nop                          | nop
    sbox r1, r2, t0.3          | xor-ror r6, r6, r1, 1       | sbox r11, r2, t2.1           | sbox r17, r2, t3.2
    sbox r11, r6, t0.0         | sbox-xor r18, r2, r11, t1.0 | sbox r19, r6, t2.2           | rol r20, r2, 1
    sbox-xor r1, r2, r17, t0.3 | sbox-xor r2, r6, r11, t1.1  | xor-xor r11, r1, r17, r18    | sbox-xor r17, r6, r19, t3.3
    xor-add r1, r2, r17, r11   | xor-add r2, r18, r1, r13    | ld r11, round_keys+104       | nop
    add r1, r1, r8             | add-xor r2, r1, r2, r7      | nop                          | nop
    sbox r1, r2, t0.3          | sbox r7, r2, t1.0           | xor-ror r8, r10, r1, 1       | sbox r10, r2, t3.2
    sbox r2, r8, t0.0          | rol r7, r2, 1               | sbox-xor r13, r2, r7, t2.1   | sbox r17, r8, t3.3
    xor-xor r1, r1, r13, r10   | sbox-xor r2, r8, r2, t1.1   | sbox-xor r10, r8, r17, t2.2  | ld r13, round_keys+116
    xor-add r1, r10, r2, r1    | add r2, r1, r9              | ld r9, round_keys+112        | ld r10, round_keys+124
    add r1, r1, r4             | add-xor r2, r1, r2, r20     | nop                          | nop
    sbox r1, r2, t0.3          | xor-ror r4, r6, r1, 1       | sbox r6, r2, t2.1            | sbox r17, r2, t3.2
    sbox r6, r4, t0.0          | sbox-xor r18, r2, r6, t1.0  | sbox r19, r4, t2.2           | rol r20, r2, 1
    sbox-xor r1, r2, r17, t0.3 | sbox-xor r2, r4, r6, t1.1   | xor-xor r6, r1, r17, r18     | sbox-xor r17, r4, r19, t3.3
    xor-add r1, r2, r17, r6    | xor-add r2, r18, r1, r14    | ld r6, round_keys+120        | nop
    add r1, r1, r3             | add-xor r2, r1, r2, r7      | nop                          | nop
    sbox r1, r2, t0.3          | sbox r3, r2, t1.0           | xor-ror r7, r8, r1, 1        | sbox r8, r2, t3.2
    sbox r2, r7, t0.0          | rol r3, r2, 1               | sbox-xor r14, r2, r3, t2.1   | sbox r17, r7, t3.3
    xor-xor r1, r1, r14, r8    | sbox-xor r2, r7, r2, t1.1   | sbox-xor r8, r7, r17, t2.2   | ld r14, round_keys+132
    xor-add r1, r8, r2, r1     | add r2, r1, r16             | ld r8, round_keys+128        | ld r16, round_keys+140
    add r1, r1, r12            | add-xor r2, r1, r2, r20     | nop                          | nop
    sbox r1, r2, t0.3          | xor-ror r4, r4, r1, 1       | sbox r12, r2, t2.1           | sbox r17, r2, t3.2
    sbox r12, r4, t0.0         | sbox-xor r18, r2, r12, t1.0 | sbox r19, r4, t2.2           | rol r20, r2, 1
    sbox-xor r1, r2, r17, t0.3 | sbox-xor r2, r4, r12, t1.1  | xor-xor r12, r1, r17, r18    | sbox-xor r17, r4, r19, t3.3
    xor-add r1, r2, r17, r12   | xor-add r2, r18, r1, r15    | ld r12, round_keys+136       | nop
    add r1, r1, r11            | add-xor r2, r1, r2, r3      | nop                          | nop
    sbox r1, r2, t0.3          | sbox r3, r2, t1.0           | xor-ror r7, r7, r1, 1        | sbox r11, r2, t3.2
    sbox r2, r7, t0.0          | rol r3, r2, 1               | sbox-xor r15, r2, r3, t2.1   | sbox r17, r7, t3.3
    xor-xor r1, r1, r15, r11   | sbox-xor r2, r7, r2, t1.1   | sbox-xor r11, r7, r17, t2.2  | ld r15, round_keys+148
    xor-add r1, r11, r2, r1    | add r2, r1, r13             | ld r11, round_keys+144       | ld r13, round_keys+156
    add r1, r1, r9             | add-xor r2, r1, r2, r20     | nop                          | nop
    sbox r1, r2, t0.3          | xor-ror r4, r4, r1, 1       | sbox r9, r2, t2.1            | sbox r17, r2, t3.2
    sbox r9, r4, t0.0          | sbox-xor r18, r2, r9, t1.0  | sbox r19, r4, t2.2           | rol r20, r2, 1
    sbox-xor r1, r2, r17, t0.3 | sbox-xor r2, r4, r9, t1.1   | xor-xor r9, r1, r17, r18     | sbox-xor r17, r4, r19, t3.3
    xor-add r1, r2, r17, r9    | xor-add r2, r18, r1, r10    | ld r9, round_keys+152        | nop
    add r1, r1, r6             | add-xor r2, r1, r2, r3      | ld r3, round_keys+16         | ld r6, round_keys+20
    sbox r1, r2, t0.3          | sbox r7, r2, t1.0           | xor-ror r10, r7, r1, 1       | sbox r17, r2, t3.2
    sbox r2, r10, t0.0         | rol r7, r2, 1               | sbox-xor r18, r2, r7, t2.1   | sbox r19, r10, t3.3
    xor-xor r1, r1, r18, r17   | sbox-xor r2, r10, r2, t1.1  | sbox-xor r17, r10, r19, t2.2 | ld r18, round_keys+24
    xor-add r1, r17, r2, r1    | add r2, r1, r14             | ld r14, round_keys+28        | nop
    add r1, r1, r8             | add-xor r2, r1, r2, r20     | nop                          | nop
    sbox r1, r2, t0.3          | xor-ror r4, r4, r1, 1       | sbox r8, r2, t2.1            | sbox r17, r2, t3.2
    sbox r8, r4, t0.0          | sbox-xor r19, r2, r8, t1.0  | sbox r20, r4, t2.2           | rol r21, r2, 1
    sbox-xor r1, r2, r17, t0.3 | sbox-xor r2, r4, r8, t1.1   | xor-xor r8, r1, r17, r19     | sbox-xor r17, r4, r20, t3.3
    xor-add r1, r2, r17, r8    | xor-add r2, r19, r1, r16    | nop                          | nop
    add r1, r1, r12            | add-xor r2, r1, r2, r7      | nop                          | nop
    sbox r1, r2, t0.3          | sbox r7, r2, t1.0           | xor-ror r8, r10, r1, 1       | sbox r10, r2, t3.2
    sbox r2, r8, t0.0          | rol r7, r2, 1               | sbox-xor r12, r2, r7, t2.1   | sbox r16, r8, t3.3
    xor-xor r1, r1, r12, r10   | sbox-xor r2, r8, r2, t1.1   | sbox-xor r10, r8, r16, t2.2  | nop
    xor-add r1, r10, r2, r1    | add r2, r1, r15             | nop                          | nop
    add r1, r1, r11            | add-xor r2, r1, r2, r21     | nop                          | nop
    sbox r4, r2, t0.3          | xor-ror r10, r4, r1, 1      | sbox r1, r2, t2.1            | sbox r11, r2, t3.2
    sbox r3, r10, t0.0         | sbox-xor r12, r2, r1, t1.0  | sbox r15, r10, t2.2          | xor r1, r10, r3
    sbox-xor r3, r2, r11, t0.3 | sbox-xor r4, r10, r3, t1.1  | xor-xor r10, r4, r11, r12    | sbox-xor r11, r10, r15, t3.3
    xor-add r3, r4, r11, r10   | xor-add r4, r12, r3, r13    | xor r2, r2, r6               | st r1, message-16(r5)
    add r3, r3, r9             | add-xor r4, r3, r4, r7      | st r2, message-12(r5)        | nop
    xor-ror r3, r8, r3, 1      | xor r4, r4, r14             | nop                          | nop
    xor r3, r3, r18            | st r4, message-4(r5)        | nop                          | nop
    st r3, message-8(r5)       | bne r5, r0, loop_2          | nop                          | nop
    st r1, iv                  | st r2, iv+4                 | st r3, iv+8                  | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                   | ld r2, iv                    | ld r3, iv+4                  | ld r4, iv+8
    ld r5, iv+12                 | xor r6, 0, 0                 | nop                          | nop
loop_2:
    ld r7, message(r6)           | ld r8, message+4(r6)         | ld r9, message+8(r6)         | ld r10, message+12(r6)
    ld r11, round_keys+16        | ld r12, round_keys+20        | ld r13, round_keys+24        | ld r14, round_keys+28
    xor r11, r7, r11             | xor r12, r8, r12             | xor r13, r9, r13             | xor r14, r10, r14
    sbox r15, r11, t0.0          | xor r16, r1, 0               | sbox r17, r11, t2.2          | nop
rounds_6:
    .rounds 2 bound 10
    sbox r17, r12, t0.3          | sbox r18, r11, t1.1          | sbox r19, r12, t2.1          | sbox-xor r20, r11, r17, t3.3
    ld r15, round_keys+44(r16)   | sbox-xor r17, r12, r19, t1.0 | xor-xor r18, r15, r18, r20   | sbox-xor r19, r12, r17, t3.2
    ld r15, round_keys+40(r16)   | xor-add r17, r19, r17, r18   | xor-add r18, r19, r17, r15   | ld r19, round_keys+32(r16)
    add r13, r17, r15            | rol r18, r13, 1              | add-xor r14, r17, r18, r14   | ld r20, round_keys+36(r16)
    xor-sbox r13, r18, r13, t0.0 | ror r14, r14, 1              | xor-sbox r21, r18, r13, t2.2 | xor-sbox r22, r18, r13, t3.3
    add-xor r13, r17, r15, r18   | sbox r15, r14, t1.0          | sbox r17, r14, t2.1          | xor-xor r18, r21, r22, r13
    sbox-xor r15, r14, r17, t0.3 | sbox-xor r17, r13, r18, t1.1 | sub r16, r16, 16             | sbox-xor r18, r14, r15, t3.2
    xor-add r11, r15, r18, r17   | xor-add r15, r15, r18, r20   | rol r17, r11, 1              | nop
    add r15, r11, r15            | add-xor r11, r11, r19, r17   | nop                          | nop
    sbox r15, r11, t0.0          | xor-ror r12, r12, r15, 1     | sbox r17, r11, t2.2          | bne r16, 0, rounds_6
    sbox r16, r12, t0.3          | sbox r17, r11, t1.1          | add r6, r6, 16               | sbox-xor r18, r11, r17, t3.3
    ld r15, round_keys+44        | xor-xor r16, r15, r17, r18   | sbox r17, r12, t2.1          | sbox-xor r18, r12, r16, t3.2
    ld r13, round_keys+32        | sbox-xor r17, r12, r17, t1.0 | ld r19, round_keys+40        | rol r20, r13, 1
    xor-add r11, r18, r17, r16   | xor-add r15, r18, r17, r15   | ld r16, round_keys+36        | rol r17, r11, 1
    add r11, r11, r19            | add-xor r14, r11, r15, r14   | add-xor r15, r11, r19, r20   | ld r18, round_keys
    xor-sbox r11, r20, r11, t0.0 | ror r14, r14, 1              | xor-sbox r19, r20, r11, t2.2 | xor-sbox r20, r20, r11, t3.3
    xor-xor r11, r19, r20, r11   | sbox r19, r14, t1.0          | sbox r20, r14, t2.1          | ld r21, round_keys+4
    sbox-xor r11, r14, r20, t0.3 | sbox-xor r19, r15, r11, t1.1 | ld r20, round_keys+8         | sbox-xor r22, r14, r19, t3.2
    xor-add r2, r11, r22, r19    | xor-add r11, r11, r22, r16   | ld r15, round_keys+12        | xor-xor r16, r15, r18, r2
    add r2, r2, r11              | add-xor r3, r2, r13, r17     | xor-xor r11, r14, r21, r3    | st r16, message-16(r6)
    xor-ror r3, r12, r2, 1       | xor-xor r4, r3, r20, r4      | st r11, message-12(r6)       | xor r2, r7, 0
    xor-xor r5, r3, r15, r5      | st r4, message-8(r6)         | xor r3, r8, 0                | xor r4, r9, 0
    st r5, message-4(r6)         | xor r5, r10, 0               | bne r6, r0, loop_2           | nop
    st r2, iv                    | st r3, iv+4                  | st r4, iv+8                  | st r5, iv+12

.kernel ecb encrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -96                 | xor r2, 0, 0                | nop                         | nop
loop_1:
    ld r3, message+4(r2)       | ld r4, round_keys+4         | ld r5, message(r2)          | ld r6, round_keys
    xor r3, r3, r4             | xor r4, r5, r6              | ld r5, message+12(r2)       | ld r6, round_keys+12
    sbox r7, r3, t0.3          | sbox r8, r3, t1.0           | ld r9, round_keys+36        | sbox r10, r3, t3.2
    sbox r8, r4, t0.0          | ld r11, message+8(r2)       | sbox-xor r12, r3, r8, t2.1  | sbox r13, r4, t3.3
    xor-xor r7, r7, r12, r10   | sbox-xor r8, r4, r8, t1.1   | sbox-xor r10, r4, r13, t2.2 | ld r12, round_keys+8
    ld r5, round_keys+32       | xor-add r6, r10, r8, r7     | add r7, r7, r9              | xor-rol r8, r5, r6, 1
    xor r5, r11, r12           | add r6, r6, r5              | add-xor r7, r6, r7, r8      | ld r8, round_keys+44
    sbox r5, r7, t0.3          | xor-ror r6, r5, r6, 1       | sbox r9, r7, t2.1           | sbox r10, r7, t3.2
    sbox r9, r6, t0.0          | sbox-xor r11, r7, r9, t1.0  | sbox r12, r6, t2.2          | ld r13, round_keys+40
    sbox-xor r5, r7, r10, t0.3 | sbox-xor r9, r6, r9, t1.1   | xor-xor r10, r5, r10, r11   | sbox-xor r12, r6, r12, t3.3
    xor-add r3, r9, r12, r10   | xor-add r5, r11, r5, r8     | rol r8, r3, 1               | xor r9, r1, 0
    add r3, r3, r13            | add-xor r5, r3, r5, r8      | nop                         | nop
rounds_13:
    .rounds 2 bound 10
    sbox r3, r5, t0.3          | sbox r8, r5, t1.0           | xor-ror r4, r4, r3, 1       | sbox r10, r5, t3.2
    sbox r8, r4, t0.0          | sbox r11, r4, t1.1          | sbox-xor r12, r5, r8, t2.1  | sbox r13, r4, t3.3
    ld r3, round_keys+148(r9)  | xor r8, r8, r11             | sbox-xor r10, r4, r13, t2.2 | xor-xor r11, r3, r12, r10
    ld r3, round_keys+144(r9)  | xor-add r7, r10, r8, r11    | add r8, r11, r3             | rol r10, r7, 1
    add r3, r7, r3             | add-xor r7, r7, r8, r10     | ld r8, round_keys+156(r9)   | nop
    sbox r3, r7, t0.3          | xor-ror r6, r6, r3, 1       | sbox r10, r7, t2.1          | sbox r11, r7, t3.2
    sbox r10, r6, t0.0         | sbox-xor r12, r7, r10, t1.0 | sbox r13, r6, t2.2          | sbox r14, r6, t3.3
    sbox-xor r3, r7, r11, t0.3 | sbox-xor r10, r6, r10, t1.1 | xor r11, r13, r14           | xor-xor r13, r3, r11, r12
    ld r3, round_keys+152(r9)  | xor-add r5, r10, r11, r13   | xor-add r8, r12, r3, r8     | rol r10, r5, 1
    add r9, r9, 16             | add r3, r5, r3              | add-xor r5, r5, r8, r10     | bne r9, 0, rounds_13
    add r2, r2, 16             | xor-ror r3, r4, r3, 1       | ld r4, round_keys+16        | ld r8, round_keys+20
    ld r4, round_keys+24       | ld r6, round_keys+28        | xor r7, r6, r4              | xor r8, r7, r8
    xor r3, r3, r4             | xor r4, r5, r6              | st r7, message-16(r2)       | st r8, message-12(r2)
    st r3, message-8(r2)       | st r4, message-4(r2)        | bne r2, r0, loop_1          | nop

.kernel ecb decrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                 | xor r2, 0, 0               | nop                         | nop
loop_1:
    ld r3, message(r2)         | ld r4, message+4(r2)       | ld r5, message+8(r2)        | ld r6, message+12(r2)
    ld r7, round_keys+16       | ld r8, round_keys+20       | ld r9, round_keys+24        | ld r10, round_keys+28
    xor r3, r3, r7             | xor r4, r4, r8             | xor r5, r5, r9              | xor r6, r6, r10
    sbox r7, r3, t0.0          | xor r8, r1, 0              | sbox r9, r3, t2.2           | nop
rounds_5:
    .rounds 2 bound 10
    sbox r9, r4, t0.3          | sbox r10, r3, t1.1         | sbox r11, r4, t2.1          | sbox-xor r12, r3, r9, t3.3
    ld r7, round_keys+44(r8)   | sbox-xor r9, r4, r11, t1.0 | xor-xor r10, r7, r10, r12   | sbox-xor r11, r4, r9, t3.2
    ld r7, round_keys+40(r8)   | xor-add r9, r11, r9, r10   | xor-add r10, r11, r9, r7    | ld r11, round_keys+32(r8)
    add r5, r9, r7             | rol r10, r5, 1             | add-xor r6, r9, r10, r6     | ld r12, round_keys+36(r8)
    xor-sbox r5, r10, r5, t0.0 | ror r6, r6, 1              | xor-sbox r13, r10, r5, t2.2 | xor-sbox r14, r10, r5, t3.3
    add-xor r5, r9, r7, r10    | sbox r7, r6, t1.0          | sbox r9, r6, t2.1           | xor-xor r10, r13, r14, r5
    sbox-xor r7, r6, r9, t0.3  | sbox-xor r9, r5, r10, t1.1 | sub r8, r8, 16              | sbox-xor r10, r6, r7, t3.2
    xor-add r3, r7, r10, r9    | xor-add r7, r7, r10, r12   | rol r9, r3, 1               | nop
    add r7, r3, r7             | add-xor r3, r3, r11, r9    | nop                         | nop
    sbox r7, r3, t0.0          | xor-ror r4, r4, r7, 1      | sbox r9, r3, t2.2           | bne r8, 0, rounds_5
    sbox r8, r4, t0.3          | sbox r9, r3, t1.1          | sbox r10, r4, t2.1          | sbox-xor r11, r3, r9, t3.3
    ld r7, round_keys+44       | sbox-xor r8, r4, r10, t1.0 | xor-xor r9, r7, r9, r11     | sbox-xor r10, r4, r8, t3.2
    ld r5, round_keys+40       | xor-add r7, r10, r8, r9    | xor-add r8, r10, r8, r7     | rol r9, r5, 1
    add r5, r7, r5             | add-xor r6, r7, r8, r6     | add-xor r7, r7, r5, r9      | ld r8, round_keys+36
    xor-sbox r5, r9, r5, t0.0  | ror r6, r6, 1              | xor-sbox r9, r9, r5, t2.2   | xor-sbox r10, r9, r5, t3.3
    xor-xor r5, r9, r10, r5    | sbox r9, r6, t1.0          | sbox r10, r6, t2.1          | ld r11, round_keys+32
    sbox-xor r3, r6, r10, t0.3 | sbox-xor r5, r7, r5, t1.1  | rol r9, r3, 1               | sbox-xor r10, r6, r9, t3.2
    xor-add r3, r3, r10, r5    | xor-add r5, r3, r10, r8    | ld r8, round_keys           | ld r10, round_keys+4
    add r3, r3, r5             | add-xor r5, r3, r11, r9    | ld r9, round_keys+8         | ld r11, round_keys+12
    xor-ror r3, r4, r3, 1      | add r2, r2, 16             | xor r4, r7, r8              | xor r6, r6, r10
    xor r3, r5, r9             | xor r4, r3, r11            | st r4, message-16(r2)       | st r6, message-12(r2)
    st r3, message-8(r2)       | st r4, message-4(r2)       | bne r2, r0, loop_1          | nop
