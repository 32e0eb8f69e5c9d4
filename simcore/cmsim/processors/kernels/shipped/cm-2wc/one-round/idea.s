; idea on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    ld r1, constant_ffff0000   | ld r2, constant_ffff
    li r3, -192                | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff     | ld r6, iv
    ld r7, iv+4                | xor r8, 0, 0
loop_4:
    ld r9, message(r8)         | ld r10, message+4(r8)
    xor r6, r9, r6             | xor r7, r10, r7
    rol-and r6, r6, 8, r5      | ror-and r9, r6, 8, r4
    xor r6, r6, r9             | rol-and r9, r7, 8, r5
    ror-and r7, r7, 8, r4      | ror r10, r6, 16
    xor r7, r9, r7             | xor r9, r3, 0
    ror r11, r7, 16            | nop
rounds_11:
    .rounds 1 bound 12
    ld r12, round_keys+192(r9) | ld r13, round_keys+204(r9)
    ld r10, round_keys+200(r9) | mulmod r12, r10, r12
    ld r7, round_keys+196(r9)  | mulmod r13, r7, r13
    add r9, r9, 24             | ld r14, round_keys+212(r9)
    ld r15, round_keys+184(r9) | add-xor r16, r11, r10, r12
    mulmod r15, r16, r15       | nop
    add r10, r11, r10          | nop
    add-xor r11, r6, r7, r13   | nop
    add r6, r6, r7             | add r7, r11, r15
    mulmod r14, r7, r14        | nop
    nop                        | nop
    nop                        | nop
    add-xor r11, r15, r14, r6  | add-xor r7, r15, r14, r13
    xor r10, r12, r14          | xor r6, r10, r14
    bne r9, 0, rounds_11       | nop
    add r8, r8, 8              | ld r9, round_keys+192
    ld r12, round_keys+196     | ld r13, round_keys+200
    ld r9, round_keys+204      | mulmod r10, r10, r9
    add r6, r6, r13            | mulmod r7, r7, r9
    add-and r6, r11, r12, r2   | rol-and r9, r6, 16, r1
    rol-xor r6, r10, 16, r6    | nop
    rol-and r6, r6, 8, r5      | ror-and r10, r6, 8, r4
    xor r6, r6, r10            | xor r7, r9, r7
    rol-and r7, r7, 8, r5      | ror-and r9, r7, 8, r4
    xor r7, r7, r9             | st r6, message-8(r8)
    st r7, message-4(r8)       | bne r8, r0, loop_4
    st r6, iv                  | st r7, iv+4
