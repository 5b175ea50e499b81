"""The few lemmas of logic that the proofs are built from. A file has those that it uses."""

from __future__ import annotations

import re

_RULES = """
raa {a : Prop} (h : ¬a → False) : a := Classical.byContradiction h
or {a b : Prop} (h : a ∨ b) (l : a → False) (r : b → False) : False := h.elim l r
nand {a b : Prop} (h : ¬(a ∧ b)) (l : ¬a → False) (r : ¬b → False) : False :=
  h ⟨Classical.byContradiction l, Classical.byContradiction r⟩
imp {a b : Prop} (h : a → b) (l : ¬a → False) (r : b → False) : False :=
  r (h (Classical.byContradiction l))
nor1 {a b : Prop} (h : ¬(a ∨ b)) : ¬a := fun x => h (.inl x)
nor2 {a b : Prop} (h : ¬(a ∨ b)) : ¬b := fun x => h (.inr x)
nimp1 {a b : Prop} (h : ¬(a → b)) : a := Classical.byContradiction fun n => h fun x => absurd x n
nimp2 {a b : Prop} (h : ¬(a → b)) : ¬b := fun x => h fun _ => x
iff {a b : Prop} (h : a ↔ b) (l : a → b → False) (r : ¬a → ¬b → False) : False :=
  r (fun x => l x (h.1 x)) fun y => l (h.2 y) y
xor {a b : Prop} (h : ¬(a ↔ b)) (l : a → ¬b → False) (r : ¬a → b → False) : False :=
  h ⟨fun x => Classical.byContradiction (l x), fun y => Classical.byContradiction (r · y)⟩
ex {α : Type} {p : α → Prop} (h : ∃ x, p x) (k : ∀ x, p x → False) : False := h.elim k
nall {α : Type} {p : α → Prop} (h : ¬∀ x, p x) (k : ∀ x, ¬p x → False) : False :=
  h fun x => Classical.byContradiction (k x)
nex {α : Type} {p : α → Prop} (h : ¬∃ x, p x) (x : α) : ¬p x := fun y => h ⟨x, y⟩
counter {α : Type} {p : α → Prop} (h : ¬∀ x, p x) : ∃ x, ¬p x :=
  Classical.byContradiction fun n => h fun x => Classical.byContradiction fun y => n ⟨x, y⟩
witness {α : Type} [i : Nonempty α] {a : Prop} {p : α → Prop} (h : a → ¬∀ x, p x)
    (k : ∀ x, (a → ¬p x) → False) : False :=
  i.elim fun y => k y fun m => (h m fun x => Classical.byContradiction fun n => k x fun _ => n).elim
any (α : Type) [i : Nonempty α] (k : α → False) : False := i.elim k
sort (k : ∀ (α : Type) [Nonempty α], False) : False := k Unit
same {α β : Type} {f g : α → β} (h : f = g) (x : α) : f x = g x := congrFun h x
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
"""


def rules_for(text: str) -> str:
    used = set(re.findall(r"Rule\.(\w+)", text))
    rules = re.split(r"\n(?=\w)", _RULES.strip())
    return "".join([f"theorem Rule.{rule}\n" for rule in rules if rule.split()[0] in used])
