; idea on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher idea
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168                 | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                   | ld r7, iv+4                 | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)       | xor r11, r3, 0              | nop
    xor r6, r9, r6              | xor r7, r10, r7             | nop                         | nop
    rol r6, r6, 8               | ror r7, r6, 8               | rol r9, r7, 8               | ror r10, r7, 8
    and r6, r6, r5              | and r7, r7, r4              | and r9, r9, r5              | and r10, r10, r4
    xor r6, r6, r7              | xor r7, r9, r10             | nop                         | nop
    ror r9, r6, 16              | ror r10, r7, 16             | nop                         | nop
rounds_8:
    .rounds 1 bound 12
    ld r12, round_keys+168(r11) | ld r13, round_keys+176(r11) | ld r14, round_keys+184(r11) | nop
    ld r9, round_keys+172(r11)  | mulmod r12, r9, r12         | ld r15, round_keys+180(r11) | nop
    add r10, r10, r13           | nop                         | nop                         | nop
    mulmod r7, r7, r15          | nop                         | nop                         | nop
    add r13, r6, r9             | xor r6, r12, r10            | nop                         | nop
    mulmod r6, r6, r14          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    xor r9, r13, r7             | nop                         | nop                         | nop
    ld r9, round_keys+188(r11)  | add r14, r9, r6             | nop                         | nop
    mulmod r9, r14, r9          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add r10, r6, r9             | xor r9, r12, r9             | xor r6, r10, r9             | nop
    add r11, r11, 24            | xor r10, r13, r10           | xor r7, r7, r10             | bne r11, 0, rounds_8
    add r8, r8, 8               | ld r11, round_keys+192      | ld r12, round_keys+196      | ld r13, round_keys+200
    ld r6, round_keys+204       | mulmod r9, r9, r11          | add r10, r10, r12           | add r11, r6, r13
    mulmod r6, r7, r6           | and r7, r10, r2             | rol r10, r11, 16            | nop
    and r10, r10, r1            | nop                         | nop                         | nop
    rol r9, r9, 16              | nop                         | nop                         | nop
    xor r6, r9, r7              | xor r7, r10, r6             | nop                         | nop
    rol r6, r6, 8               | ror r7, r6, 8               | rol r9, r7, 8               | ror r10, r7, 8
    and r6, r6, r5              | and r7, r7, r4              | and r9, r9, r5              | and r10, r10, r4
    xor r6, r6, r7              | xor r7, r9, r10             | nop                         | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_2          | nop
    st r6, iv                   | st r7, iv+4                 | nop                         | nop
