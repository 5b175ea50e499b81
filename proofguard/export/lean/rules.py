"""The few definitions and lemmas that every file draws on. A file has those that it uses.

`Tptp.*` define what TPTP has and Lean lacks, and may occur in the statement. `Rule.*` are lemmas.
"""

from __future__ import annotations

import re

from proofguard.export.lean.plain import WIDEST

_DEFINITIONS = """
abbrev Tptp.type.{v} (α : Type v) [h : Nonempty α] : NonemptyType.{v} := ⟨α, h⟩
abbrev Tptp.as {α : Type} (x : α) : α := x
noncomputable def Tptp.ite {α : Sort _} (c : Prop) (x y : α) : α :=
  @_root_.ite α c (Classical.propDecidable c) x y
noncomputable def Tptp.describe {α : Sort _} [Nonempty α] (p : α → Prop) : α :=
  Classical.epsilon fun x => ∀ y, p y ↔ y = x
def Tptp.isInt (x : Rat) : Prop := ∃ n : Int, x = Int.cast n
def Tptp.truncate (x : Rat) : Int := if x < 0 then x.ceil else x.floor
def Tptp.round (x : Rat) : Int :=
  if x - x.floor < 1 / 2 then x.floor
  else if 1 / 2 < x - x.floor then x.floor + 1
  else if x.floor % 2 = 0 then x.floor else x.floor + 1
def Tptp.divide {α β : Type} [OfNat α 0] [DecidableEq α] (zero : α → β) (f : α → α → β)
    (x y : α) : β := if y = 0 then zero x else f x y
def Tptp.entry (table width place : Nat) : Nat :=
  Nat.mod (Nat.shiftRight table (Nat.mul width place)) (Nat.pow 2 width)
def Tptp.divides (x y q r : Rat) (isLow : Prop) : Prop :=
  Tptp.isInt q ∧ x = q * y + r ∧ (0 < y → -y < r ∧ r < y) ∧ (y < 0 → y < r ∧ r < -y) ∧
    (¬isLow → 0 ≤ r) ∧ (isLow → r ≤ 0)
def Tptp.ratio (x y : Int) : Rat := Int.cast x / Int.cast y
def Tptp.quotientE (x y : Rat) : Rat := Int.cast (if 0 < y then (x / y).floor else (x / y).ceil)
def Tptp.quotientT (x y : Rat) : Rat := Int.cast (Tptp.truncate (x / y))
def Tptp.quotientF (x y : Rat) : Rat := Int.cast (x / y).floor
def Tptp.remainder (quotient : Rat → Rat → Rat) (x y : Rat) : Rat := x - quotient x y * y
"""
_LOGIC = """
raa {a : Prop} (h : ¬a → False) : a := Classical.byContradiction h
or2 {a b : Prop} (h : a ∨ b) (l : a → False) (r : b → False) : False := h.elim l r
nand2 {a b : Prop} (h : ¬(a ∧ b)) (l : ¬a → False) (r : ¬b → False) : False :=
  h ⟨Classical.byContradiction l, Classical.byContradiction r⟩
imp2 {a b : Prop} (h : a → b) (l : ¬a → False) (r : b → False) : False :=
  r (h (Classical.byContradiction l))
andFirst {a b : Prop} (h : a ∧ b) : a := h.1
andAfter1 {a b : Prop} (h : a ∧ b) : b := h.2
norFirst {a b : Prop} (h : ¬(a ∨ b)) : ¬a := fun x => h (.inl x)
norAfter1 {a b : Prop} (h : ¬(a ∨ b)) : ¬b := fun x => h (.inr x)
nimpFirst {a b : Prop} (h : ¬(a → b)) : a :=
  Classical.byContradiction fun n => h fun x => absurd x n
nimpAfter1 {a b : Prop} (h : ¬(a → b)) : ¬b := fun x => h fun _ => x
and2 {a b : Prop} (h : a ∧ b) (k : a → b → False) : False := k h.1 h.2
nor2 {a b : Prop} (h : ¬(a ∨ b)) (k : ¬a → ¬b → False) : False :=
  k (fun x => h (.inl x)) fun x => h (.inr x)
nimp2 {a b : Prop} (h : ¬(a → b)) (k : a → ¬b → False) : False :=
  k (Rule.nimpFirst h) (Rule.nimpAfter1 h)
iff {a b : Prop} (h : a ↔ b) (l : a → b → False) (r : ¬a → ¬b → False) : False :=
  r (fun x => l x (h.1 x)) fun y => l (h.2 y) y
xor {a b : Prop} (h : ¬(a ↔ b)) (l : a → ¬b → False) (r : ¬a → b → False) : False :=
  h ⟨fun x => Classical.byContradiction (l x), fun y => Classical.byContradiction (r · y)⟩
ex {α : Sort _} {p : α → Prop} (h : ∃ x, p x) (k : ∀ x, p x → False) : False := h.elim k
nall {α : Sort _} {p : α → Prop} (h : ¬∀ x, p x) (k : ∀ x, ¬p x → False) : False :=
  h fun x => Classical.byContradiction (k x)
nex {α : Sort _} {p : α → Prop} (h : ¬∃ x, p x) (x : α) : ¬p x := fun y => h ⟨x, y⟩
counter {α : Sort _} {p : α → Prop} (h : ¬∀ x, p x) : ∃ x, ¬p x :=
  Classical.byContradiction fun n => h fun x => Classical.byContradiction fun y => n ⟨x, y⟩
witness {α : Sort _} [i : Nonempty α] {a : Prop} {p : α → Prop} (h : a → ¬∀ x, p x)
    (k : ∀ x, (a → ¬p x) → False) : False :=
  i.elim fun y => k y fun m => (h m fun x => Classical.byContradiction fun n => k x fun _ => n).elim
any (α : Sort _) [i : Nonempty α] (k : α → False) : False := i.elim k
arg {α : Sort _} {β : Sort _} {x y : α} (f : α → β) (h : x = y) : f x = f y := congrArg f h
args {α : Sort _} {β : Sort _} {f g : α → β} {x y : α} (h : f = g) (k : x = y) : f x = g y :=
  congr h k
same {α : Sort _} {β : Sort _} {f g : α → β} (h : f = g) (x : α) : f x = g x := congrFun h x
denied {a b : Prop} (h : a = b) (n : ¬a) : ¬b := h ▸ n
parity {a : Prop} (x : a) (h : a ↔ False) : False := h.1 x
both {a b : Prop} (x : a) (y : b) : a ↔ b := ⟨fun _ => y, fun _ => x⟩
via {a c : Prop} (b : Prop) (l : a → ¬b → False) (r : ¬a → b → False) (h : b ↔ c) : a ↔ c :=
  .trans ⟨fun x => Classical.byContradiction (l x), fun y => Classical.byContradiction (r · y)⟩ h
sum {a b A B C : Prop} (l : a ↔ A) (r : b ↔ B) (h : (A ↔ B) ↔ C) : (a ↔ b) ↔ C :=
  (iff_congr l r).trans h
atom {a : Prop} : a ↔ (a ↔ True) := (iff_true a).symm.to_iff
not {a C : Prop} (h : (a ↔ False) ↔ C) : ¬a ↔ C := (iff_false a).symm.to_iff.trans h
left {a A B C : Prop} (h : (A ↔ B) ↔ C) : ((a ↔ A) ↔ B) ↔ (a ↔ C) := by
  rw [← h]; by_cases x : a <;> by_cases y : A <;> simp [x, y]
right {a A B C : Prop} (h : (A ↔ B) ↔ C) : (A ↔ (a ↔ B)) ↔ (a ↔ C) := by
  rw [← h]; by_cases x : a <;> by_cases y : A <;> simp [x, y]
cancel {a A B C : Prop} (h : (A ↔ B) ↔ C) : ((a ↔ A) ↔ (a ↔ B)) ↔ C := by
  rw [← h]; by_cases x : a <;> by_cases y : A <;> simp [x, y]
trueLeft {B : Prop} : (True ↔ B) ↔ B := (true_iff B).to_iff
trueRight {A : Prop} : (A ↔ True) ↔ A := (iff_true A).to_iff
twice : (False ↔ False) ↔ True := iff_true_intro .rfl
holds (a : Prop) : (True = a) = a := propext ⟨fun h => h ▸ True.intro, fun h => (eq_true h).symm⟩
truth (a : Prop) : Tptp.ite a True False = a := by by_cases h : a <;> simp [Tptp.ite, h]
isTrue {a : Prop} (h : a) : True = a := (eq_true h).symm
ofTrue {a : Prop} (h : True = a) : a := h ▸ True.intro
isNotTrue {a : Prop} (h : ¬a) : ¬(True = a) := fun e => h (e ▸ True.intro)
ofNotTrue {a : Prop} (h : ¬(True = a)) : ¬a := fun x => h (eq_true x).symm
boolean (a : Prop) : ¬(a = True ↔ a = False) := by by_cases h : a <;> simp [h]
yes {α : Sort _} (c : Prop) (x y : α) (h : c) : Tptp.ite c x y = x := if_pos h
no {α : Sort _} (c : Prop) (x y : α) (h : ¬c) : Tptp.ite c x y = y := if_neg h
yesTruth (c : Prop) (h : c) : c = True := eq_true h
noTruth (c : Prop) (h : ¬c) : c = False := eq_false h
negated {a b : Prop} (h : ¬¬a → b) (x : a) : b := h fun n => n x
negatedTrue {b : Prop} (_ : ¬True → b) : False → b := False.elim
negatedFalse {b : Prop} (h : ¬False → b) (_ : True) : b := h id
functions {α : Sort _} {β : Sort _} (f g : α → β) : f = g ↔ ∀ x, f x = g x := ⟨congrFun, funext⟩
predicates {α : Sort _} (f g : α → Prop) : f = g ↔ ∀ x, f x ↔ g x :=
  ⟨fun h x => (congrFun h x).to_iff, fun h => funext fun x => propext (h x)⟩
choice {α : Sort _} [Nonempty α] (p : α → Prop) (h : ∃ x, p x) : p (Classical.epsilon p) :=
  Classical.epsilon_spec h
description {α : Sort _} [Nonempty α] (p : α → Prop) (x : α) (h : ∀ y, p y ↔ y = x) :
    Tptp.describe p = x :=
  (h _).1 ((Classical.epsilon_spec (p := fun x => ∀ y, p y ↔ y = x) ⟨x, h⟩ _).2 rfl)
descriptionOfTruth (p : Prop → Prop) (x : Prop) (h : ∀ y, p y ↔ (y ↔ x)) : Tptp.describe p ↔ x :=
  (Rule.description p x fun y => (h y).trans eq_iff_iff.symm).to_iff
"""
_ARITHMETIC = """
upward (p : Int → Prop) (b : Int) (h : p b ∧ ∀ x, ¬x < b ∧ p x → p (x + 1)) (x : Int)
    (k : ¬x < b) : p x := by
  have all (n : Nat) : p (b + n) := by
    induction n with
    | zero => simpa using h.1
    | succ n ih => simpa [Int.add_assoc] using h.2 _ ⟨by omega, ih⟩
  exact (by omega : b + (x - b).toNat = x) ▸ all _
downward (p : Int → Prop) (b : Int) (h : p b ∧ ∀ x, ¬b < x ∧ p x → p (x + -1)) (x : Int)
    (k : ¬b < x) : p x := by
  have all (n : Nat) : p (b - n) := by
    induction n with
    | zero => simpa using h.1
    | succ n ih => exact (by omega : b - n + -1 = b - (n + 1 : Nat)) ▸ h.2 _ ⟨by omega, ih⟩
  exact (by omega : b - (b - x).toNat = x) ▸ all _
equalInts (x y : Int) : x = y ↔ ¬y < x ∧ ¬x < y := by omega
equalRats (x y : Rat) : x = y ↔ ¬y < x ∧ ¬x < y := by
  rw [Rat.not_lt, Rat.not_lt]; exact Rat.le_antisymm_iff
less {x y : Rat} (h : x < y) : 0 < y + -x := Rat.sub_eq_add_neg y x ▸ (Rat.lt_iff_sub_pos x y).1 h
notLess {x y : Rat} (h : ¬x < y) : 0 ≤ x + -y :=
  Rat.sub_eq_add_neg x y ▸ (Rat.le_iff_sub_nonneg y x).1 (Rat.not_lt.1 h)
intLess {x y : Int} (h : x < y) : (0 : Rat) < Int.cast y + -Int.cast x :=
  Rule.less (Rat.intCast_lt_intCast.2 h)
intNotLess {x y : Int} (h : ¬x < y) : (0 : Rat) ≤ Int.cast x + -Int.cast y :=
  Rule.notLess fun k => h (Rat.intCast_lt_intCast.1 k)
addLess {x y : Rat} (h : 0 < x) (k : 0 ≤ y) : 0 < x + y := by grind
noSum {x c : Rat} (h : 0 ≤ x) (e : x = c) (k : c < 0) : False := Rat.not_le.2 k (e ▸ h)
noStrictSum {x c : Rat} (h : 0 < x) (e : x = c) (k : c ≤ 0) : False := Rat.not_lt.2 k (e ▸ h)
rounded {q : Rat} (w : Tptp.isInt q) (r : Int) (h : 0 < q + (Int.cast r + 1)) :
    0 ≤ q + Int.cast r := by
  obtain ⟨n, rfl⟩ := w
  have : 0 < n + (r + 1) := Rat.intCast_pos.1 (by simpa [Rat.intCast_add] using h)
  exact Rat.intCast_add n r ▸ Rat.intCast_nonneg.2 (by omega)
cut {x : Rat} (s q k : Rat) (r : Int) (h : 0 ≤ x) (e : s * x = q + k) (w : Tptp.isInt q)
    (c : 0 ≤ s ∧ k < Int.cast r + 1) : 0 ≤ q + Int.cast r :=
  Rule.rounded w r (by have := e ▸ Rat.mul_nonneg c.1 h; have := c.2; clear e h c w; grind)
strictCut {x : Rat} (s q k : Rat) (r : Int) (h : 0 < x) (e : s * x = q + k) (w : Tptp.isInt q)
    (c : 0 < s ∧ k ≤ Int.cast r + 1) : 0 ≤ q + Int.cast r :=
  Rule.rounded w r (by have := e ▸ Rat.mul_pos c.1 h; have := c.2; clear e h c w; grind)
whole {n : Int} : Tptp.isInt (Int.cast n) := ⟨n, rfl⟩
wholeSum {x y : Rat} : Tptp.isInt x → Tptp.isInt y → Tptp.isInt (x + y) :=
  fun h k => h.elim fun m h => k.elim fun n k => ⟨m + n, by rw [h, k, Rat.intCast_add]⟩
wholeProduct {x y : Rat} : Tptp.isInt x → Tptp.isInt y → Tptp.isInt (x * y) :=
  fun h k => h.elim fun m h => k.elim fun n k => ⟨m * n, by rw [h, k, Rat.intCast_mul]⟩
unrounded {f : Rat → Int} (fixes : ∀ n : Int, f n = n) {x : Rat} (q : Rat) (e : x = q)
    (w : Tptp.isInt q) : Int.cast (f x) = x := w.elim fun n h => by rw [e, h, fixes]
truncateWhole (n : Int) : Tptp.truncate n = n := by
  simp [Tptp.truncate, Rat.floor_intCast, Rat.ceil_intCast]
roundWhole (n : Int) : Tptp.round n = n := by
  simp only [Tptp.round, Rat.floor_intCast, Rat.sub_self]; exact if_pos (by decide +kernel)
divide {α β : Type} [OfNat α 0] [DecidableEq α] (zero : α → β) (f : α → α → β) (x : α) {y : α}
    (h : y ≠ 0) : Tptp.divide zero f x y = f x y := if_neg h
quotient (zero : Rat → Rat) (x y : Rat) (h : y ≠ 0) : Tptp.divide zero Rat.div x y * y = x :=
  Rule.divide zero Rat.div x h ▸ Rat.div_mul_cancel h
intQuotient (zero : Int → Rat) (x y : Int) (h : (Int.cast y : Rat) ≠ 0) :
    Tptp.divide zero Tptp.ratio x y * Int.cast y = Int.cast x :=
  Rule.divide zero Tptp.ratio x (mt Rat.intCast_eq_zero_iff.2 h) ▸ Rat.div_mul_cancel h
divided {q x y c : Rat} (h : y ≠ 0 → q * y = x) (e : y = c) (k : c ≠ 0) : q * c = x :=
  e ▸ h (e ▸ k)
computed {x y : Rat} (c : Rat) (h : x = y) (k : y = c) : x = c := h.trans k
positive (c : Rat) (h : 0 < c) : 0 < c := h
floor (x : Rat) : Int.cast x.floor ≤ x ∧ x < Int.cast x.floor + 1 :=
  ⟨x.floor_le, by simpa [Rat.intCast_add] using x.lt_floor_add_one⟩
ceiling (x : Rat) : x ≤ Int.cast x.ceil ∧ Int.cast x.ceil < x + 1 := ⟨Rat.le_ceil, Rat.ceil_lt⟩
truncate (x : Rat) : (x < 0 → x ≤ Tptp.truncate x ∧ Tptp.truncate x < x + 1) ∧
    (¬x < 0 → Tptp.truncate x ≤ x ∧ x < Tptp.truncate x + 1) :=
  ⟨fun h => by rw [Tptp.truncate, if_pos h]; exact Rule.ceiling x,
    fun h => by rw [Tptp.truncate, if_neg h]; exact Rule.floor x⟩
round (x : Rat) : x ≤ Tptp.round x + 1 / 2 ∧ Tptp.round x ≤ x + 1 / 2 := by
  have := Rule.floor x
  unfold Tptp.round
  (repeat' split) <;> (try rw [Rat.intCast_add, Rat.intCast_one]) <;> grind
isInt (x : Rat) : Tptp.isInt x ↔ ¬Int.cast x.floor < x :=
  ⟨fun h => h.elim fun n e => by rw [e, Rat.floor_intCast]; exact Rat.lt_irrefl,
    fun h => ⟨x.floor, Rat.le_antisymm (Rat.not_lt.1 h) x.floor_le⟩⟩
abs (x : Rat) : (x < 0 → x.abs = -x) ∧ (¬x < 0 → x.abs = x) :=
  ⟨fun h => Rat.abs_of_nonpos (Rat.le_of_lt h), fun h => Rat.abs_of_nonneg (Rat.not_lt.1 h)⟩
down (x y q : Rat) (h : q ≤ x / y ∧ x / y < q + 1) :
    (0 < y → q * y ≤ x ∧ x < q * y + y) ∧ (y < 0 → x ≤ q * y ∧ q * y + y < x) := by
  refine ⟨fun k => ?_, fun k => ?_⟩
  · have l := Rat.mul_le_mul_of_nonneg_right h.1 (Rat.le_of_lt k)
    have r := Rat.mul_lt_mul_of_pos_right h.2 k
    rw [Rat.div_mul_cancel (Rat.ne_of_lt k).symm] at l r
    exact ⟨l, by rwa [Rat.add_mul, Rat.one_mul] at r⟩
  · have n : 0 < -y := Rat.neg_lt_neg k
    have l := Rat.mul_le_mul_of_nonneg_right h.1 (Rat.le_of_lt n)
    have r := Rat.mul_lt_mul_of_pos_right h.2 n
    rw [Rat.mul_neg, Rat.mul_neg, Rat.div_mul_cancel (Rat.ne_of_lt k)] at l r
    exact ⟨Rat.neg_le_neg_iff.1 l, by rwa [Rat.neg_lt_neg_iff, Rat.add_mul, Rat.one_mul] at r⟩
up (x y q : Rat) (h : x / y ≤ q ∧ q < x / y + 1) :
    (0 < y → x ≤ q * y ∧ q * y < x + y) ∧ (y < 0 → q * y ≤ x ∧ x + y < q * y) := by
  have e : -x / y = -(x / y) := by rw [Rat.div_def, Rat.div_def, Rat.neg_mul]
  have := Rule.down (-x) y (-q) (by rw [e]; generalize x / y = z at h; clear e; grind)
  rw [Rat.neg_mul] at this
  clear h e; generalize q * y = z at *; grind
sign (x y : Rat) : (0 < y → (x / y < 0 ↔ x < 0)) ∧ (y < 0 → (x / y < 0 ↔ 0 < x)) := by
  refine ⟨fun k => by rw [Rat.div_lt_iff k, Rat.zero_mul], fun k => ?_⟩
  have := Rat.mul_neg_iff_of_pos_right (a := x / y) (Rat.neg_lt_neg k : -0 < -y)
  rw [Rat.mul_neg, Rat.div_mul_cancel (Rat.ne_of_lt k)] at this
  exact this.symm.trans (Rat.neg_lt_neg_iff (b := 0))
division {x y q r : Rat} {s : Prop} (h : y ≠ 0 → Tptp.divides x y q r s) :
    (0 < y → Tptp.isInt q ∧ ¬q * y + r < x ∧ ¬x < q * y + r ∧
      (¬s → ¬r < 0 ∧ r < y) ∧ (s → ¬0 < r ∧ -y < r)) ∧
    (y < 0 → Tptp.isInt q ∧ ¬q * y + r < x ∧ ¬x < q * y + r ∧
      (¬s → ¬r < 0 ∧ r < -y) ∧ (s → ¬0 < r ∧ - -y < r)) := by
  refine ⟨fun k => ?_, fun k => ?_⟩
  · have ⟨w, e, b, _, p, n⟩ := h (Rat.ne_of_lt k).symm
    exact ⟨w, e ▸ Rat.lt_irrefl, e ▸ Rat.lt_irrefl, fun t => ⟨Rat.not_lt.2 (p t), (b k).2⟩,
      fun t => ⟨Rat.not_lt.2 (n t), (b k).1⟩⟩
  · have ⟨w, e, _, b, p, n⟩ := h (Rat.ne_of_lt k)
    exact ⟨w, e ▸ Rat.lt_irrefl, e ▸ Rat.lt_irrefl, fun t => ⟨Rat.not_lt.2 (p t), (b k).2⟩,
      fun t => ⟨Rat.not_lt.2 (n t), (Rat.neg_neg y).symm ▸ (b k).1⟩⟩
euclidean {x y q r : Rat} (h : y ≠ 0 → Tptp.divides x y q r False) :
    (0 < y → Tptp.isInt q ∧ ¬q * y + r < x ∧ ¬x < q * y + r ∧
      (True → ¬r < 0 ∧ r < y) ∧ (False → ¬0 < r ∧ -y < r)) ∧
    (y < 0 → Tptp.isInt q ∧ ¬q * y + r < x ∧ ¬x < q * y + r ∧
      (True → ¬r < 0 ∧ r < -y) ∧ (False → ¬0 < r ∧ - -y < r)) :=
  not_false_eq_true ▸ Rule.division h
intDivides {x y q r : Int} {s : Prop} (e : q * y + r = x) (b : r.natAbs < y.natAbs)
    (p : ¬s → 0 ≤ r) (n : s → r ≤ 0) : Tptp.divides x y q r s := by
  refine ⟨Rule.whole, by rw [← e, Rat.intCast_add, Rat.intCast_mul], fun k => ?_, fun k => ?_,
    fun t => Rat.intCast_nonneg.2 (p t), fun t => Rat.intCast_nonpos.2 (n t)⟩
  · have := Rat.intCast_pos.1 k
    simp only [← Rat.intCast_neg, Rat.intCast_lt_intCast]; omega
  · have := Rat.intCast_neg_iff.1 k
    simp only [← Rat.intCast_neg, Rat.intCast_lt_intCast]; omega
intE (x : Int) {y : Int} (h : y ≠ 0) : Tptp.divides x y (x.ediv y) (x.emod y) False :=
  have l : 0 ≤ x.emod y := Int.emod_nonneg x h
  have r : x.emod y < y.natAbs := Int.emod_lt x h
  Rule.intDivides (Int.ediv_mul_add_emod x y) (by omega) (fun _ => l) False.elim
intT (x : Int) {y : Int} (h : y ≠ 0) : Tptp.divides x y (x.tdiv y) (x.tmod y) ((x : Rat) < 0) := by
  rw [Rat.intCast_neg_iff]
  refine Rule.intDivides (Int.tdiv_mul_add_tmod x y) ?_ (fun k => Int.tmod_nonneg y (by omega)) ?_
  · rw [Int.natAbs_tmod]; exact Nat.mod_lt _ (by omega)
  · intro k; have := Int.tmod_nonneg y (by omega : 0 ≤ -x); rw [Int.neg_tmod] at this; omega
intF (x : Int) {y : Int} (h : y ≠ 0) : Tptp.divides x y (x.fdiv y) (x.fmod y) ((y : Rat) < 0) := by
  rw [Rat.intCast_neg_iff]
  have b (x y : Int) (k : 0 < y) := And.intro (Int.fmod_nonneg_of_pos x k) (Int.fmod_lt_of_pos x k)
  have l := b x y
  have r := b (-x) (-y)
  rw [Int.neg_fmod_neg] at r
  clear b
  exact Rule.intDivides (Int.fdiv_mul_add_fmod x y) (by omega) (by omega) (by omega)
floored {x y : Rat} {s : Prop} (h : y ≠ 0) (p : 0 < y → s → x ≤ (x / y).floor * y)
    (n : y < 0 → ¬s → (x / y).floor * y ≤ x) :
    Tptp.divides x y (x / y).floor (x - (x / y).floor * y) s := by
  have := Rule.down x y _ (Rule.floor _)
  refine ⟨Rule.whole, ?_⟩
  generalize ((x / y).floor : Rat) * y = z at *; grind
raised {x y : Rat} {s : Prop} (h : y ≠ 0) (p : 0 < y → s) (n : y < 0 → ¬s) :
    Tptp.divides x y (x / y).ceil (x - (x / y).ceil * y) s := by
  have := Rule.up x y _ (Rule.ceiling _)
  refine ⟨Rule.whole, ?_⟩
  generalize ((x / y).ceil : Rat) * y = z at *; grind
ratE (x : Rat) {y : Rat} (h : y ≠ 0) :
    Tptp.divides x y (Tptp.quotientE x y) (Tptp.remainder Tptp.quotientE x y) False := by
  unfold Tptp.remainder Tptp.quotientE
  split
  · next k =>
    exact Rule.floored h (fun _ => False.elim) fun n => absurd (Rat.le_of_lt n) (Rat.not_le.2 k)
  · next k => exact Rule.raised h k fun _ => id
ratF (x : Rat) {y : Rat} (h : y ≠ 0) :
    Tptp.divides x y (Tptp.quotientF x y) (Tptp.remainder Tptp.quotientF x y) (y < 0) :=
  Rule.floored h (fun p n => absurd (Rat.le_of_lt n) (Rat.not_le.2 p)) fun n k => absurd n k
ratT (x : Rat) {y : Rat} (h : y ≠ 0) :
    Tptp.divides x y (Tptp.quotientT x y) (Tptp.remainder Tptp.quotientT x y) (x < 0) := by
  have sign := Rule.sign x y
  unfold Tptp.remainder Tptp.quotientT Tptp.truncate
  split
  · next k =>
    exact Rule.raised h (fun p => (sign.1 p).1 k)
      fun n => Rat.not_lt.2 (Rat.le_of_lt ((sign.2 n).1 k))
  · next k =>
    refine Rule.floored h (fun p t => absurd ((sign.1 p).2 t) k) fun n t => ?_
    have e : x = 0 := Rat.le_antisymm (Rat.not_lt.1 (mt (sign.2 n).2 k)) (Rat.not_lt.1 t)
    rw [e, Rat.div_def, Rat.zero_mul, show Rat.floor 0 = 0 from rfl, Rat.intCast_zero,
      Rat.zero_mul]
    exact Rat.le_refl
"""
_FROM_ARGUMENTS = ("arg", "args", "same")  # from an expected `f x`, Lean may guess a wrong f
_NAME = re.compile(r"(?:Rule|Tptp)\.\w+")


def library_for(text: str) -> tuple[str, str]:
    """The definitions that a text needs, and the rules."""
    definitions = _entries(_DEFINITIONS)
    wide = [rule for width in range(3, WIDEST + 1) for rule in _for_junctions(width)]
    rules = [
        "@[elab_without_expected_type] " * (rule.split()[0] in _FROM_ARGUMENTS)
        + f"private theorem Rule.{rule}"
        for rule in [*_entries(_LOGIC), *wide, *_entries(_ARITHMETIC)]
    ]
    used, kept = set(_NAME.findall(text)), set()
    for entry in reversed(definitions + rules):  # each rests only on earlier ones
        name, *needs = _NAME.findall(entry)
        if name in used:
            used.update(needs)
            kept.add(entry)
    first, second = [
        "".join([f"{e}\n" for e in each if e in kept]) for each in (definitions, rules)
    ]
    return first, second


def _for_junctions(width: int) -> list[str]:
    """Lean's time goes with the number of rules applied, so one takes a whole junction apart."""
    parts, names = [f"a{n}" for n in range(width)], [f"h{n}" for n in range(width)]
    start, rules = f"{{{' '.join(parts)} : Prop}}", []
    for whole, choice, junction, denied, sign in (
        ("and", "nand", " ∧ ".join(parts), "", "¬"),
        ("nor", "or", " ∨ ".join(parts), "¬", ""),
    ):
        given, firsts = f"{start} (h : {denied}({junction}))", names[:-1]
        rest = "".join([f"{denied}{part} → " for part in parts])
        cases = " ".join([f"({name} : {sign}{part} → False)" for name, part in zip(names, parts)])
        rules += [
            f"{whole}After{width - 1} {given} : {denied}{parts[-1]} :=\n  "
            + f"Rule.{whole}After1 <| " * (width - 1)
            + "h",
            f"{whole}{width} {given} (k : {rest}False) : False :=\n  "
            + "".join([f"Rule.{whole}2 h fun {name} h => " for name in firsts])
            + f"k {' '.join(firsts)} h",
            f"{choice}{width} {start} (h : {sign}({junction})) {cases} : False :=\n  "
            + "".join([f"Rule.{choice}2 h {name} fun h => " for name in firsts])
            + f"{names[-1]} h",
        ]
    return rules


def _entries(text: str) -> list[str]:
    return re.split(r"\n(?=\w)", text.strip())
