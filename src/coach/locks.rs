//! How windows share the queue. A lock ends with its process, however that ends.

use std::fs::{File, TryLockError};

use super::store::{Store, StoreError};

pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a starting engine has inherited the file.
        let _ = self.0.unlock();
    }
}

impl Store {
    fn lock_file(&self, extension: &str) -> Result<Lock, StoreError> {
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        Ok(Lock(options.open(self.path.with_extension(extension))?))
    }

    /// Some network drives have no locks. At worst, two windows then review the same game.
    fn try_lock(&self, extension: &str) -> Result<Option<Lock>, StoreError> {
        let lock = self.lock_file(extension)?;
        let is_taken = matches!(lock.0.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(lock))
    }

    /// The right to the next step, unless another window has it.
    pub(super) fn take_turn(&self) -> Result<Option<Lock>, StoreError> {
        self.try_lock("lock")
    }

    /// Keeps every window from beginning another game, for as long as the lock lives.
    pub fn hold_queue(&self) -> Result<Lock, StoreError> {
        let lock = self.lock_file("hold")?;
        let _ = lock.0.lock_shared();
        Ok(lock)
    }

    pub(super) fn is_queue_held(&self) -> Result<bool, StoreError> {
        Ok(self.try_lock("hold")?.is_none())
    }
}
