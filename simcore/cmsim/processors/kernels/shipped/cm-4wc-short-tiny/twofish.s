; twofish on cm-4wc-short-tiny, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                 | ld r2, iv                   | ld r3, iv+4                 | ld r4, iv+8
    ld r5, iv+12                | xor r6, 0, 0                | nop                         | nop
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, message+8(r6)        | ld r10, message+12(r6)
    xor r2, r7, r2              | xor r3, r8, r3              | xor r4, r9, r4              | xor r5, r10, r5
    ld r7, round_keys           | ld r8, round_keys+4         | ld r9, round_keys+8         | ld r10, round_keys+12
    xor r2, r2, r7              | xor r5, r3, r8              | xor r3, r4, r9              | xor r4, r5, r10
    xor r7, r1, 0               | nop                         | nop                         | nop
rounds_7:
    .rounds 2 bound 12
    sbox r8, r5, t0.3           | sbox r9, r2, t1.1           | sbox r10, r5, t2.1          | sbox r11, r2, t3.3
    sbox-xor r8, r2, r9, t0.0   | sbox-xor r9, r5, r8, t1.0   | sbox-xor r10, r2, r11, t2.2 | sbox-xor r11, r5, r10, t3.2
    ld r4, round_keys+148(r7)   | xor r8, r8, r10             | xor r9, r11, r9             | rol r10, r4, 1
    ld r4, round_keys+144(r7)   | add r8, r8, r9              | add r9, r9, r4              | nop
    add-xor r3, r8, r4, r3      | add-xor r4, r8, r9, r10     | nop                         | nop
    ror r3, r3, 1               | sbox r8, r4, t1.0           | sbox r9, r4, t2.1           | sbox r10, r4, t3.2
    sbox-xor r8, r4, r8, t0.3   | xor r9, r9, r10             | sbox r10, r3, t2.2          | sbox r11, r3, t3.3
    sbox-xor r10, r3, r11, t0.0 | sbox-xor r11, r3, r10, t1.1 | ld r12, round_keys+156(r7)  | nop
    ld r8, round_keys+152(r7)   | xor r9, r10, r11            | xor r10, r8, r9             | nop
    add r9, r9, r10             | add r10, r10, r12           | nop                         | nop
    add-xor r2, r9, r8, r2      | rol r5, r5, 1               | nop                         | nop
    add r7, r7, 16              | ror r2, r2, 1               | add-xor r5, r9, r10, r5     | bne r7, 0, rounds_7
    add r6, r6, 16              | ld r7, round_keys+16        | ld r8, round_keys+20        | ld r9, round_keys+24
    ld r7, round_keys+28        | xor r2, r3, r7              | xor r3, r4, r8              | xor r4, r2, r9
    xor r5, r5, r7              | st r2, message-16(r6)       | st r3, message-12(r6)       | st r4, message-8(r6)
    st r5, message-4(r6)        | bne r6, r0, loop_2          | nop                         | nop
    st r2, iv                   | st r3, iv+4                 | st r4, iv+8                 | st r5, iv+12
