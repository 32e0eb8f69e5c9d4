; aes-128 on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000      | ld r3, constant_ff00
    li r4, 255                   | li r5, -144                 | ld r6, iv
    ld r7, iv+4                  | ld r8, iv+8                 | ld r9, iv+12
    xor r10, 0, 0                | nop                         | nop
loop_4:
    ld r11, message(r10)         | ld r12, message+4(r10)      | ld r13, message+8(r10)
    ld r14, message+12(r10)      | ld r15, round_keys          | ld r16, round_keys+4
    ld r6, round_keys+8          | ld r11, round_keys+12       | xor-xor r15, r11, r6, r15
    xor-xor r8, r12, r7, r16     | xor-xor r9, r13, r8, r6     | xor-xor r11, r14, r9, r11
    xor r6, r5, 0                | nop                         | nop
rounds_9:
    .rounds 1 bound 7
    ld r7, round_keys+160(r6)    | ld r12, round_keys+172(r6)  | sbox r13, r8, t3.3
    ld r12, round_keys+164(r6)   | ld r14, round_keys+168(r6)  | sbox-xor r16, r9, r12, t3.3
    sbox r7, r15, t3.3           | sbox r17, r9, t0.0          | sbox-xor r18, r8, r7, t1.1
    sbox-xor r13, r15, r18, t0.0 | xor-xor r14, r14, r13, r17  | sbox-xor r16, r15, r16, t1.1
    sbox-xor r13, r9, r13, t2.2  | sbox r14, r8, t0.0          | sbox-xor r17, r11, r14, t1.1
    add r6, r6, 16               | xor-xor r7, r7, r14, r12    | sbox-xor r8, r8, r16, t2.2
    sbox-xor r15, r11, r13, t3.3 | sbox-xor r7, r9, r7, t1.1   | sbox-xor r9, r15, r17, t2.2
    sbox-xor r8, r11, r7, t2.2   | sbox-xor r11, r11, r8, t0.0 | bne r6, 0, rounds_9
    add r10, r10, 16             | ld r6, round_keys+160       | ld r7, round_keys+164
    ld r12, round_keys+168       | ld r13, round_keys+172      | sbox-and r14, r15, r4, t2.0
    sbox-and r16, r8, r3, t3.1   | sbox-and r17, r9, r2, t0.2  | sbox-and r18, r11, r1, t1.3
    xor-xor r6, r6, r14, r16     | sbox-and r14, r8, r4, t2.0  | sbox-and r16, r9, r3, t3.1
    xor-xor r6, r6, r17, r18     | xor-xor r7, r7, r14, r16    | sbox-and r14, r11, r2, t0.2
    sbox-and r16, r15, r1, t1.3  | sbox-and r17, r9, r4, t2.0  | sbox-and r18, r11, r3, t3.1
    xor-xor r7, r7, r14, r16     | xor-xor r12, r12, r17, r18  | sbox-and r14, r15, r2, t0.2
    sbox-and r11, r8, r1, t1.3   | sbox-and r15, r11, r4, t2.0 | sbox-and r16, r15, r3, t3.1
    xor-xor r8, r12, r14, r11    | xor-xor r11, r13, r15, r16  | sbox-and r12, r8, r2, t0.2
    sbox-and r9, r9, r1, t1.3    | st r6, message-16(r10)      | st r7, message-12(r10)
    xor-xor r9, r11, r12, r9     | st r8, message-8(r10)       | nop
    st r9, message-4(r10)        | bne r10, r0, loop_4         | nop
    st r6, iv                    | st r7, iv+4                 | st r8, iv+8
    st r9, iv+12                 | nop                         | nop
