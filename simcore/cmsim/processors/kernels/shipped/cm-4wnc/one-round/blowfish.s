; blowfish on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    li r1, -60                | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff | ld r4, iv
    ld r5, iv+4               | xor r6, 0, 0             | nop                    | nop
loop_2:
    ld r7, message(r6)        | ld r8, message+4(r6)     | ld r9, round_keys      | xor r10, r1, 0
    xor r4, r7, r4            | xor r5, r8, r5           | nop                    | nop
    rol r4, r4, 8             | ror r5, r4, 8            | rol r7, r5, 8          | ror r8, r5, 8
    and r4, r4, r3            | and r5, r5, r2           | and r7, r7, r3         | and r8, r8, r2
    xor r4, r4, r5            | xor r5, r7, r8           | nop                    | nop
    xor r4, r4, r9            | nop                      | nop                    | nop
rounds_8:
    .rounds 1 bound 5
    sbox r7, r4, t0.3         | sbox r8, r4, t1.2        | nop                    | nop
    ld r7, round_keys+64(r10) | add r8, r7, r8           | sbox r9, r4, t2.1      | sbox r11, r4, t3.0
    xor r4, r8, r9            | xor r7, r5, r7           | xor r5, r4, 0          | nop
    add r4, r4, r11           | nop                      | nop                    | nop
    add r10, r10, 4           | xor r4, r4, r7           | bne r10, 0, rounds_8   | nop
    add r6, r6, 8             | ld r4, round_keys+68     | rol r7, r4, 8          | ror r8, r4, 8
    xor r4, r5, r4            | and r5, r7, r3           | and r7, r8, r2         | nop
    rol r4, r4, 8             | ror r7, r4, 8            | xor r5, r5, r7         | nop
    and r4, r4, r3            | and r7, r7, r2           | st r5, message-4(r6)   | nop
    xor r4, r4, r7            | nop                      | nop                    | nop
    st r4, message-8(r6)      | bne r6, r0, loop_2       | nop                    | nop
    st r4, iv                 | st r5, iv+4              | nop                    | nop
