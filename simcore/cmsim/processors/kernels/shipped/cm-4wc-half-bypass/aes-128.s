; aes-128 on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ff000000     | ld r2, constant_ff0000       | ld r3, constant_ff00         | li r4, 255
    li r5, 32                    | li r6, -128                  | ld r7, iv                    | ld r8, iv+4
    ld r9, iv+8                  | ld r10, iv+12                | xor r11, 0, 0                | nop
    nop                          | nop                          | nop                          | nop
loop_4:
    ld r12, message(r11)         | ld r13, message+4(r11)       | ld r14, message+8(r11)       | ld r15, message+12(r11)
    ld r16, round_keys           | ld r17, round_keys+4         | ld r18, round_keys+8         | ld r19, round_keys+12
    xor-xor r7, r12, r7, r16     | xor-xor r8, r13, r8, r17     | xor-xor r9, r14, r9, r18     | xor-xor r10, r15, r10, r19
    ld r12, round_keys+16        | ld r13, round_keys+20        | ld r14, round_keys+24        | ld r15, round_keys+28
    sbox-xor r12, r7, r12, t0.0  | sbox-xor r13, r9, r13, t1.1  | sbox-xor r14, r7, r14, t2.2  | sbox-xor r15, r9, r15, t3.3
    xor r12, r6, 0               | sbox-xor r14, r8, r12, t1.1  | nop                          | sbox-xor r16, r8, r14, t3.3
    sbox-xor r13, r10, r15, t0.0 | nop                          | sbox-xor r15, r10, r13, t2.2 | nop
    sbox-xor r7, r9, r16, t0.0   | sbox-xor r9, r7, r13, t1.1   | sbox-xor r13, r9, r14, t2.2  | sbox-xor r14, r7, r15, t3.3
    nop                          | sbox-xor r7, r10, r7, t1.1   | nop                          | sbox-xor r10, r10, r13, t3.3
    sbox-xor r8, r8, r14, t0.0   | nop                          | sbox-xor r9, r8, r9, t2.2    | nop
    nop                          | nop                          | nop                          | nop
rounds_15:
    .rounds 2 bound 10
    ld r13, round_keys+168(r12)  | ld r14, round_keys+172(r12)  | ld r15, round_keys+160(r12)  | ld r16, round_keys+164(r12)
    sbox-xor r13, r9, r14, t0.0  | sbox-xor r14, r9, r13, t1.1  | sbox-xor r15, r7, r15, t2.2  | sbox-xor r16, r10, r16, t3.3
    sbox r9, r8, t0.0            | sbox-xor r13, r10, r13, t1.1 | sbox-xor r15, r9, r16, t2.2  | sbox-xor r16, r9, r15, t3.3
    ld r9, round_keys+180(r12)   | sbox-xor r14, r7, r9, t1.1   | sbox-xor r17, r10, r14, t2.2 | ld r18, round_keys+176(r12)
    xor r8, r15, r14             | sbox-xor r13, r8, r16, t1.1  | sbox-xor r14, r8, r13, t2.2  | sbox-xor r15, r8, r17, t3.3
    sbox-xor r10, r10, r13, t0.0 | sbox-xor r13, r8, r18, t1.1  | ld r14, round_keys+184(r12)  | sbox-xor r16, r7, r14, t3.3
    sbox-xor r9, r10, r13, t0.0  | ld r13, round_keys+188(r12)  | sbox-xor r14, r16, r9, t2.2  | sbox-xor r17, r8, r14, t3.3
    sbox-xor r7, r7, r15, t0.0   | sbox r14, r10, t1.1          | sbox-xor r10, r10, r17, t2.2 | sbox-xor r15, r10, r14, t3.3
    sbox r9, r16, t0.0           | add r12, r12, r5             | sbox-xor r13, r8, r13, t2.2  | sbox-xor r17, r16, r9, t3.3
    sbox-xor r7, r7, r10, t0.0   | sbox-xor r13, r7, r15, t1.1  | sbox-xor r10, r7, r17, t2.2  | sbox-xor r15, r7, r13, t3.3
    sbox-xor r8, r8, r13, t0.0   | sbox-xor r7, r16, r7, t1.1   | xor-xor r9, r9, r15, r14     | bne r12, 0, rounds_15
    ld r12, round_keys+160       | ld r13, round_keys+164       | ld r14, round_keys+168       | ld r15, round_keys+172
    sbox-and r16, r7, r2, t0.2   | sbox-and r17, r9, r1, t1.3   | sbox-and r18, r10, r4, t2.0  | sbox-and r19, r8, r3, t3.1
    sbox-and r20, r9, r2, t0.2   | sbox-and r21, r10, r1, t1.3  | sbox-and r22, r8, r4, t2.0   | sbox-and r23, r7, r3, t3.1
    sbox-and r12, r10, r2, t0.2  | xor-xor r18, r12, r18, r19   | sbox-and r19, r7, r4, t2.0   | sbox-and r24, r9, r3, t3.1
    xor-xor r9, r13, r22, r23    | sbox-and r10, r8, r1, t1.3   | sbox-and r13, r9, r4, t2.0   | sbox-and r22, r10, r3, t3.1
    sbox-and r13, r8, r2, t0.2   | sbox-and r14, r7, r1, t1.3   | xor-xor r7, r14, r19, r24    | xor-xor r15, r15, r13, r22
    add r11, r11, 16             | xor-xor r7, r18, r16, r17    | xor-xor r8, r9, r20, r21     | xor-xor r9, r7, r12, r10
    xor-xor r10, r15, r13, r14   | st r7, message-16(r11)       | nop                          | nop
    st r8, message-12(r11)       | st r10, message-4(r11)       | st r9, message-8(r11)        | bne r11, r0, loop_4
    st r7, iv                    | st r8, iv+4                  | st r9, iv+8                  | st r10, iv+12
