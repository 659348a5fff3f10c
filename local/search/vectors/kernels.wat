;; The loops of a large workspace's search. kernels.ts says what each takes and gives.
;; An instruction that is written with an operand too few takes the result of the line before.
(module
  (global $width (import "vectors" "width") i32)
  (memory (export "memory") 0)

  (func (export "dot") (param $bytes i32) (param $query i32) (result i32)
    (local $left i32) (local $sums v128)

    (local.set $left (global.get $width))
    (loop $next32
      (local.get $sums)
      (i32x4.add (i32x4.dot_i16x8_s
        (v128.load8x8_s (local.get $bytes)) (v128.load (local.get $query))))
      (i32x4.add (i32x4.dot_i16x8_s
        (v128.load8x8_s offset=8 (local.get $bytes)) (v128.load offset=16 (local.get $query))))
      (i32x4.add (i32x4.dot_i16x8_s
        (v128.load8x8_s offset=16 (local.get $bytes)) (v128.load offset=32 (local.get $query))))
      (i32x4.add (i32x4.dot_i16x8_s
        (v128.load8x8_s offset=24 (local.get $bytes)) (v128.load offset=48 (local.get $query))))
      (local.set $sums)

      (local.set $bytes (i32.add (local.get $bytes) (i32.const 32)))
      (local.set $query (i32.add (local.get $query) (i32.const 64)))
      (br_if $next32 (local.tee $left (i32.sub (local.get $left) (i32.const 32)))))

    (i32x4.extract_lane 0 (local.get $sums))
    (i32.add (i32x4.extract_lane 1 (local.get $sums)))
    (i32.add (i32x4.extract_lane 2 (local.get $sums)))
    (i32.add (i32x4.extract_lane 3 (local.get $sums))))

  (func $total (param $four v128) (result f32)
    (f32x4.extract_lane 0 (local.get $four))
    (f32.add (f32x4.extract_lane 1 (local.get $four)))
    (f32.add (f32x4.extract_lane 2 (local.get $four)))
    (f32.add (f32x4.extract_lane 3 (local.get $four))))

  (func (export "writeSigns")
    (param $bytes i32) (param $step f32) (param $centre i32) (param $signs i32) (result f32)
    (local $left i32) (local $steps v128) (local $eight v128) (local $low v128) (local $high v128)
    (local $squares v128) (local $sizes v128)

    (local.set $left (global.get $width))
    (local.set $steps (f32x4.splat (local.get $step)))
    (loop $next8
      (local.set $eight (v128.load8x8_s (local.get $bytes)))

      (f32x4.convert_i32x4_s (i32x4.extend_low_i16x8_s (local.get $eight)))
      (f32x4.mul (local.get $steps))
      (f32x4.sub (v128.load (local.get $centre)))
      (local.set $low)

      (f32x4.convert_i32x4_s (i32x4.extend_high_i16x8_s (local.get $eight)))
      (f32x4.mul (local.get $steps))
      (f32x4.sub (v128.load offset=16 (local.get $centre)))
      (local.set $high)

      (i32.store8 (local.get $signs) (i32.or
        (i32x4.bitmask (local.get $low))
        (i32.shl (i32x4.bitmask (local.get $high)) (i32.const 4))))

      (f32x4.mul (local.get $low) (local.get $low))
      (f32x4.add (f32x4.mul (local.get $high) (local.get $high)))
      (f32x4.add (local.get $squares))
      (local.set $squares)

      (f32x4.add (f32x4.abs (local.get $low)) (f32x4.abs (local.get $high)))
      (f32x4.add (local.get $sizes))
      (local.set $sizes)

      (local.set $bytes (i32.add (local.get $bytes) (i32.const 8)))
      (local.set $centre (i32.add (local.get $centre) (i32.const 32)))
      (local.set $signs (i32.add (local.get $signs) (i32.const 16)))
      (br_if $next8 (local.tee $left (i32.sub (local.get $left) (i32.const 8)))))

    (f32.div (call $total (local.get $squares)) (call $total (local.get $sizes))))

  (func (export "guess")
    (param $signs i32) (param $tables i32) (param $offset f32) (param $least f32)
    (param $guesses i32) (result i32)
    (local $left i32) (local $nibble v128) (local $eight v128) (local $found v128)
    (local $first v128) (local $second v128) (local $offsets v128) (local $bar v128)
    (local $four v128)

    (local.set $left (global.get $width))
    (local.set $nibble (i8x16.splat (i32.const 0x0f)))
    (loop $next32
      ;; A load gives eight signs of each of the sixteen vectors, and a swizzle looks four of them
      ;; up for all sixteen at once.
      (local.set $eight (v128.load (local.get $signs)))
      (i8x16.swizzle (v128.load (local.get $tables))
        (v128.and (local.get $eight) (local.get $nibble)))
      (i8x16.add (i8x16.swizzle (v128.load offset=16 (local.get $tables))
        (v128.and (i16x8.shr_u (local.get $eight) (i32.const 4)) (local.get $nibble))))
      (local.set $eight (v128.load offset=16 (local.get $signs)))
      (i8x16.add (i8x16.swizzle (v128.load offset=32 (local.get $tables))
        (v128.and (local.get $eight) (local.get $nibble))))
      (i8x16.add (i8x16.swizzle (v128.load offset=48 (local.get $tables))
        (v128.and (i16x8.shr_u (local.get $eight) (i32.const 4)) (local.get $nibble))))
      (local.set $eight (v128.load offset=32 (local.get $signs)))
      (i8x16.add (i8x16.swizzle (v128.load offset=64 (local.get $tables))
        (v128.and (local.get $eight) (local.get $nibble))))
      (i8x16.add (i8x16.swizzle (v128.load offset=80 (local.get $tables))
        (v128.and (i16x8.shr_u (local.get $eight) (i32.const 4)) (local.get $nibble))))
      (local.set $eight (v128.load offset=48 (local.get $signs)))
      (i8x16.add (i8x16.swizzle (v128.load offset=96 (local.get $tables))
        (v128.and (local.get $eight) (local.get $nibble))))
      (i8x16.add (i8x16.swizzle (v128.load offset=112 (local.get $tables))
        (v128.and (i16x8.shr_u (local.get $eight) (i32.const 4)) (local.get $nibble))))
      (local.set $found)

      ;; A byte holds no more entries, so the sums go on in 16 bits, eight vectors to each half.
      (local.set $first
        (i16x8.add (local.get $first) (i16x8.extend_low_i8x16_u (local.get $found))))
      (local.set $second
        (i16x8.add (local.get $second) (i16x8.extend_high_i8x16_u (local.get $found))))

      (local.set $signs (i32.add (local.get $signs) (i32.const 64)))
      (local.set $tables (i32.add (local.get $tables) (i32.const 128)))
      (br_if $next32 (local.tee $left (i32.sub (local.get $left) (i32.const 32)))))

    ;; $signs has now reached the lengths.
    (local.set $offsets (f32x4.splat (local.get $offset)))
    (local.set $bar (f32x4.splat (local.get $least)))
    (v128.store (local.get $guesses) (local.tee $four
      (f32x4.mul (v128.load (local.get $signs)) (f32x4.add (local.get $offsets)
        (f32x4.convert_i32x4_s (i32x4.extend_low_i16x8_s (local.get $first)))))))
    (i32x4.bitmask (f32x4.ge (local.get $four) (local.get $bar)))
    (v128.store offset=16 (local.get $guesses) (local.tee $four
      (f32x4.mul (v128.load offset=16 (local.get $signs)) (f32x4.add (local.get $offsets)
        (f32x4.convert_i32x4_s (i32x4.extend_high_i16x8_s (local.get $first)))))))
    (i32.or (i32.shl (i32x4.bitmask (f32x4.ge (local.get $four) (local.get $bar))) (i32.const 4)))
    (v128.store offset=32 (local.get $guesses) (local.tee $four
      (f32x4.mul (v128.load offset=32 (local.get $signs)) (f32x4.add (local.get $offsets)
        (f32x4.convert_i32x4_s (i32x4.extend_low_i16x8_s (local.get $second)))))))
    (i32.or (i32.shl (i32x4.bitmask (f32x4.ge (local.get $four) (local.get $bar))) (i32.const 8)))
    (v128.store offset=48 (local.get $guesses) (local.tee $four
      (f32x4.mul (v128.load offset=48 (local.get $signs)) (f32x4.add (local.get $offsets)
        (f32x4.convert_i32x4_s (i32x4.extend_high_i16x8_s (local.get $second)))))))
    (i32.or (i32.shl (i32x4.bitmask (f32x4.ge (local.get $four) (local.get $bar))) (i32.const 12)))))
