; idea on cm-4wc-short-tiny, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys          | ld r12, round_keys+8
    xor r6, r9, r6              | xor r7, r10, r7             | ld r9, round_keys+12        | ld r10, round_keys+16
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | rol-and r13, r7, 8, r5      | ror-and r14, r7, 8, r4
    xor r6, r6, r7              | xor r7, r13, r14            | ld r13, round_keys+4        | ld r14, round_keys+20
    ror r7, r6, 16              | mulmod r9, r7, r9           | ror r15, r7, 16             | xor r16, r3, 0
    mulmod r7, r7, r11          | add r11, r15, r12           | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r17, r6, r13, r9    | nop                         | nop                         | nop
    add-xor r12, r15, r12, r7   | nop                         | nop                         | nop
    mulmod r10, r12, r10        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add r12, r17, r10           | nop                         | nop                         | nop
    mulmod r12, r12, r14        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
rounds_18:
    .rounds 1 bound 12
    add r16, r16, 24            | add r6, r6, r13             | nop                         | nop
    ld r13, round_keys+168(r16) | ld r14, round_keys+176(r16) | ld r15, round_keys+180(r16) | ld r17, round_keys+184(r16)
    xor r7, r7, r12             | xor r6, r11, r12            | add-xor r11, r10, r12, r6   | add-xor r9, r10, r12, r9
    mulmod r7, r7, r13          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    mulmod r9, r9, r15          | nop                         | nop                         | nop
    ld r13, round_keys+172(r16) | add-xor r10, r11, r14, r7   | nop                         | nop
    mulmod r10, r10, r17        | nop                         | nop                         | nop
    add-xor r12, r6, r13, r9    | nop                         | nop                         | nop
    ld r15, round_keys+188(r16) | nop                         | nop                         | nop
    add r12, r12, r10           | nop                         | nop                         | nop
    add r11, r11, r14           | mulmod r12, r12, r15        | bne r16, 0, rounds_18       | nop
    add r8, r8, 8               | add r6, r6, r13             | ld r13, round_keys+192      | ld r14, round_keys+196
    ld r15, round_keys+200      | ld r16, round_keys+204      | nop                         | nop
    xor r6, r7, r12             | xor r7, r11, r12            | add-xor r9, r10, r12, r6    | add-xor r10, r10, r12, r9
    mulmod r6, r6, r13          | mulmod r7, r10, r16         | add r9, r7, r15             | add-and r10, r9, r14, r2
    rol-and r9, r9, 16, r1      | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    rol-xor r6, r6, 16, r10     | xor r7, r9, r7              | nop                         | nop
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | rol-and r9, r7, 8, r5       | ror-and r10, r7, 8, r4
    xor r6, r6, r7              | xor r7, r9, r10             | nop                         | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_2          | nop
    st r6, iv                   | st r7, iv+4                 | nop                         | nop
