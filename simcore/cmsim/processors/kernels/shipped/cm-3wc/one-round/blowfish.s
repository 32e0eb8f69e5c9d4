; blowfish on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher blowfish
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, -64               | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff
    ld r4, iv                | ld r5, iv+4              | xor r6, 0, 0
loop_2:
    ld r7, message(r6)       | ld r8, message+4(r6)     | ld r9, round_keys
    xor r4, r7, r4           | xor r5, r8, r5           | xor r7, r1, 0
    rol-and r4, r4, 8, r3    | ror-and r8, r4, 8, r2    | rol-and r10, r5, 8, r3
    ror-and r4, r5, 8, r2    | xor-xor r5, r4, r8, r9   | nop
    xor r4, r10, r4          | nop                      | nop
rounds_7:
    .rounds 1 bound 3
    sbox r8, r5, t0.3        | sbox r9, r5, t1.2        | sbox r10, r5, t2.1
    ld r8, round_keys+68(r7) | sbox r9, r5, t3.0        | add-xor r10, r8, r9, r10
    add r7, r7, 4            | add-xor r5, r10, r9, r4  | xor r4, r5, 0
    xor r5, r8, r5           | bne r7, 0, rounds_7      | nop
    add r6, r6, 8            | ld r7, round_keys+68     | rol-and r8, r5, 8, r3
    xor r4, r4, r7           | ror-and r5, r5, 8, r2    | nop
    rol-and r4, r4, 8, r3    | ror-and r7, r4, 8, r2    | xor r5, r8, r5
    xor r4, r4, r7           | st r5, message-4(r6)     | nop
    st r4, message-8(r6)     | bne r6, r0, loop_2       | nop
    st r4, iv                | st r5, iv+4              | nop
