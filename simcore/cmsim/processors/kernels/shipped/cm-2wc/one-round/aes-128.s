; aes-128 on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    ld r1, constant_ff000000    | ld r2, constant_ff0000
    ld r3, constant_ff00        | li r4, 255
    li r5, -128                 | ld r6, iv
    ld r7, iv+4                 | ld r8, iv+8
    ld r9, iv+12                | xor r10, 0, 0
loop_5:
    ld r11, message(r10)        | ld r12, message+4(r10)
    ld r13, message+8(r10)      | ld r14, message+12(r10)
    ld r15, round_keys          | ld r16, round_keys+4
    ld r17, round_keys+8        | ld r18, round_keys+12
    xor-xor r11, r11, r6, r15   | xor-xor r12, r12, r7, r16
    xor-xor r9, r13, r8, r17    | xor-xor r8, r14, r9, r18
    xor r6, r5, 0               | nop
rounds_12:
    .rounds 1 bound 10
    ld r7, round_keys+152(r6)   | ld r13, round_keys+156(r6)
    sbox-xor r7, r8, r7, t1.1   | sbox-xor r13, r8, r13, t0.0
    sbox-xor r7, r11, r7, t2.2  | sbox-xor r13, r9, r13, t3.3
    ld r13, round_keys+148(r6)  | sbox-xor r14, r11, r13, t1.1
    sbox-xor r7, r11, r13, t3.3 | sbox-xor r13, r9, r7, t0.0
    ld r7, round_keys+144(r6)   | sbox-xor r15, r8, r7, t2.2
    sbox-xor r7, r9, r7, t2.2   | sbox-xor r15, r9, r15, t1.1
    sbox-xor r7, r11, r7, t0.0  | sbox-xor r9, r12, r13, t3.3
    sbox-xor r7, r8, r7, t3.3   | sbox-xor r8, r12, r14, t2.2
    sbox-xor r11, r12, r7, t1.1 | sbox-xor r12, r12, r15, t0.0
    add r6, r6, 16              | bne r6, 0, rounds_12
    add r10, r10, 16            | ld r6, round_keys+160
    ld r7, round_keys+164       | ld r13, round_keys+168
    ld r14, round_keys+172      | sbox-and r15, r11, r4, t2.0
    sbox-and r16, r12, r3, t3.1 | sbox-and r17, r9, r2, t0.2
    xor-xor r6, r6, r15, r16    | sbox-and r15, r8, r1, t1.3
    xor-xor r6, r6, r17, r15    | sbox-and r15, r12, r4, t2.0
    sbox-and r16, r9, r3, t3.1  | sbox-and r17, r8, r2, t0.2
    xor-xor r7, r7, r15, r16    | sbox-and r15, r11, r1, t1.3
    xor-xor r7, r7, r17, r15    | sbox-and r15, r9, r4, t2.0
    sbox-and r16, r8, r3, t3.1  | sbox-and r17, r11, r2, t0.2
    xor-xor r13, r13, r15, r16  | sbox-and r15, r12, r1, t1.3
    xor-xor r8, r13, r17, r15   | sbox-and r13, r8, r4, t2.0
    sbox-and r11, r11, r3, t3.1 | sbox-and r12, r12, r2, t0.2
    xor-xor r9, r14, r13, r11   | sbox-and r11, r9, r1, t1.3
    xor-xor r9, r9, r12, r11    | st r6, message-16(r10)
    st r7, message-12(r10)      | st r8, message-8(r10)
    st r9, message-4(r10)       | bne r10, r0, loop_5
    st r6, iv                   | st r7, iv+4
    st r8, iv+8                 | st r9, iv+12
