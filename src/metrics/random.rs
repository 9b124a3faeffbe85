/// SplitMix64. Links name their samples by seed, so the sequence must never change, which no
/// general-purpose generator crate promises.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// From 0 up to, but not including, 1.
    pub fn uniform(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.uniform() * limit as f64) as usize
    }

    /// A standard logistic variate: bell-shaped, with mean 0.
    pub fn logistic(&mut self) -> f64 {
        let uniform = self.uniform().max(f64::EPSILON);
        (uniform / (1.0 - uniform)).ln()
    }

    pub fn successes(&mut self, tries: usize, chance: f64) -> usize {
        (0..tries).filter(|_| self.uniform() < chance).count()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sequence_is_splitmix64() {
        let mut random = super::Random::new(1_234_567);
        assert_eq!(random.next(), 6_457_827_717_110_365_317);
        assert_eq!(random.next(), 3_203_168_211_198_807_973);
    }
}
